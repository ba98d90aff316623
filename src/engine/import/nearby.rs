//! Finds other readers' databases on this computer.

use std::path::PathBuf;

use directories::BaseDirs;

use crate::exchange::OtherReader;

/// Returns the databases that are in their readers' usual places, without opening them. This
/// function blocks, so call it off the async threads.
pub fn installed_readers() -> Vec<(OtherReader, PathBuf)> {
    let Some(usual) = BaseDirs::new() else { return Vec::new() };
    let home = usual.home_dir();
    let data = usual.data_local_dir();
    let config = usual.config_local_dir();
    let flatpak = |id: &str, kind: &str| home.join(".var/app").join(id).join(kind);
    let liferea = "liferea/liferea.db";
    let quiterss = "QuiteRss/QuiteRss/feeds.db";
    let rss_guard = "RSS Guard 4/database/database.db";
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
