//! Other readers' databases on this computer.

use std::path::PathBuf;

use directories::BaseDirs;

use crate::exchange::OtherReader;

/// Blocks. It only looks whether the files are there.
pub fn readers_nearby() -> Vec<(OtherReader, PathBuf)> {
    let Some(usual) = BaseDirs::new() else { return Vec::new() };
    let (home, data, config) = (usual.home_dir(), usual.data_local_dir(), usual.config_local_dir());
    let flatpak = |id: &str, kind: &str| home.join(".var/app").join(id).join(kind);
    let (liferea, rss_guard, quiterss) =
        ("liferea/liferea.db", "RSS Guard 4/database/database.db", "QuiteRss/QuiteRss/feeds.db");
    let rss_guard_5 = "rssguard5/database/database.db";
    let places = [
        (
            OtherReader::Liferea,
            vec![data.join(liferea), flatpak("net.sourceforge.liferea", "data").join(liferea)],
        ),
        (
            OtherReader::Newsboat,
            vec![home.join(".newsboat/cache.db"), data.join("newsboat/cache.db")],
        ),
        (
            OtherReader::RssGuard,
            vec![
                config.join(rss_guard_5),
                flatpak("io.github.martinrotter.rssguard", "config").join(rss_guard_5),
                config.join(rss_guard),
                flatpak("io.github.martinrotter.rssguard", "config").join(rss_guard),
                flatpak("io.github.martinrotter.rssguardlite", "config").join(rss_guard),
            ],
        ),
        (
            OtherReader::QuiteRss,
            vec![data.join(quiterss), flatpak("org.quiterss.QuiteRSS", "data").join(quiterss)],
        ),
    ];
    places
        .into_iter()
        .filter_map(|(reader, paths)| {
            Some((reader, paths.into_iter().find(|path| path.is_file())?))
        })
        .collect()
}
