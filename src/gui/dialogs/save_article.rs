//! The dialog that saves an article as Markdown or HTML.

use std::path::PathBuf;

use iced::{Element, Fill, Task, widget::column};

use super::parts::{self, Destination, FIRST, Job, PathEdit};
use crate::{
    engine::{ArticleFormat, Engine, Result},
    gui::{
        screen::{Action, Context, Request, Screen},
        widgets,
    },
    i18n::t,
    model::{ArticleId, Headline},
};

pub struct SaveArticleDialog {
    id: ArticleId,
    version: Option<u32>,
    file: Destination,
    job: Job,
}

#[derive(Debug, Clone)]
pub enum Message {
    File(PathEdit),
    Format(ArticleFormat),
    Submit,
    /// Saving has ended. The path is `None` if an existing file was in the way.
    Saved(Result<Option<PathBuf>>),
    Close,
}

impl SaveArticleDialog {
    pub fn open(headline: &Headline, version: Option<u32>) -> (Self, Task<Message>) {
        let file = Destination::in_downloads(&headline.title, ArticleFormat::Markdown.extension());
        (Self { id: headline.id, version, file, job: Job::Idle }, parts::focus_first())
    }

    /// Returns the format that the file's extension stands for.
    fn format(&self) -> ArticleFormat {
        let name = self.file.text().to_lowercase();
        if matches!(name.rsplit_once('.'), Some((_, "html" | "htm"))) {
            ArticleFormat::Html
        } else {
            ArticleFormat::Markdown
        }
    }
}

impl Screen for SaveArticleDialog {
    type Message = Message;

    fn update(&mut self, message: Message, context: Context<'_>) -> Action<Message> {
        match message {
            Message::File(edit) => return self.file.edit(edit).map(Message::File).into(),
            Message::Format(format) => self.file.set_extension(format.extension()),
            Message::Submit if self.job.is_running() || self.file.text().is_empty() => {}
            Message::Submit => {
                let claim = self.file.claim();
                let id = self.id;
                let version = self.version;
                let format = self.format();
                let save = async move |engine: Engine| {
                    let Some(path) = claim.await else { return Ok(None) };
                    let loaded = engine.articles().open_version(id, version).await?;
                    let text = loaded.document(format, &t!("source-highlights"));
                    engine.sharing().save_file(path.clone(), text).await?;
                    Ok(Some(path))
                };
                return self.job.commit(context.run(save, Message::Saved)).into();
            }
            Message::Saved(result) => match self.job.finish(result) {
                Some(Some(path)) => {
                    return Action::from(Request::Close)
                        .and(Request::Tell(t!("save-done", path = path.display().to_string())));
                }
                Some(None) => self.file.warn(),
                None => {}
            },
            Message::Close => return Request::Close.into(),
        }
        Action::none()
    }

    fn view<'a>(&'a self, context: Context<'a>) -> Element<'a, Message> {
        let formats =
            [(ArticleFormat::Markdown, "Markdown".into()), (ArticleFormat::Html, "HTML".into())];
        let form = column![
            widgets::field(t!("form-file"), self.file.view(FIRST, Message::File, Message::Submit)),
            widgets::field(
                t!("export-format"),
                widgets::choice(formats, &self.format(), Message::Format, Fill)
            ),
            self.job.error(),
        ];
        widgets::dialog(t!("save-heading"), Message::Close)
            .button(parts::cancel(Message::Close))
            .button(parts::primary(self.file.verb(t!("save-start")), Some(Message::Submit)))
            .scrolling(form.spacing(12), context.size.height)
    }
}
