//! The drop-down list of who checks a feed: this computer, or an account's server.

use iced::{Element, Fill};

use crate::{engine::Overview, gui::widgets, i18n::t, model::AccountId};

/// Builds the list, or returns `None` if there is no account to choose.
pub fn sync_account_choice<'a, M: Clone + 'a>(
    sync_account: Option<AccountId>,
    overview: &Overview,
    on_select: impl Fn(Option<AccountId>) -> M + 'a,
) -> Option<Element<'a, M>> {
    let accounts = overview
        .accounts
        .iter()
        .map(|status| (Some(status.account.id), status.account.name.clone()));
    let options = [(None, t!("checked-by-here"))].into_iter().chain(accounts);
    (!overview.accounts.is_empty())
        .then(|| widgets::choice(options, &sync_account, on_select, Fill))
}
