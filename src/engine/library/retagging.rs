//! Renames a tag wherever it is named: on articles, in rules and in saved searches.

use super::edits::{Change, ChangeKind, ChangeSummary};
use crate::{
    engine::error::{Error, Result},
    model::{Rule, RuleAction, RuleId, Search, SearchId, Tag},
    store::Db,
};

/// Returns the change that renames `from`, or with no new name takes it off every article.
pub(super) fn retagging(db: Db<'_>, from: &Tag, to: Option<Tag>) -> Result<Change> {
    let ids = db.articles_tagged(from)?;
    let gives_tag = |rule: &Rule| rule.action.tag().is_some_and(|tag| tag.key() == from.key());
    let mut rules = db.rules()?;
    rules.retain(|(_, rule)| to.is_some() && gives_tag(rule));
    if ids.is_empty() && rules.is_empty() {
        return Err(Error::NoSuchTag(from.to_string()));
    }
    // The old name is removed first, or a new spelling of the same name would not be stored.
    let mut steps = vec![Change::Tag { ids: ids.clone(), tag: from.clone(), on: false }];
    let Some(to) = to else { return Ok(Change::Batch(steps)) };
    let is_merge = to.key() != from.key() && !db.articles_tagged(&to)?.is_empty();
    let kind = if is_merge { ChangeKind::MergedTag } else { ChangeKind::RenamedTag };
    let renamed =
        |(id, text): (SearchId, String)| Some((id, Search::rename_tag(&text, from, &to)?));
    steps.push(Change::RewriteSearches(db.searches()?.into_iter().filter_map(renamed).collect()));
    steps.push(Change::RetagRules(rules.into_iter().map(|(id, _)| (id, to.clone())).collect()));
    steps.push(Change::Tag { ids, tag: to, on: true });
    let summary = ChangeSummary { kind, count: 1, title: from.to_string() };
    Ok(Change::Called(summary, Change::Batch(steps).into()))
}

/// Makes each rule give its new tag, and returns the tags that the rules had. A rule that no longer
/// tags is left alone.
pub(super) fn retag_rules(db: Db<'_>, tags: Vec<(RuleId, Tag)>) -> Result<Vec<(RuleId, Tag)>> {
    let mut rules = db.rules()?;
    let mut before = Vec::new();
    for (id, tag) in tags {
        if let Some((_, rule)) = rules.iter_mut().find(|(known, _)| *known == id)
            && let RuleAction::Tag(given) = &mut rule.action
        {
            before.push((id, std::mem::replace(given, tag)));
            db.replace_rule(id, rule)?;
        }
    }
    Ok(before)
}

/// Gives each saved search its new text, and returns the texts that the searches had.
pub(super) fn rewrite_searches(
    db: Db<'_>,
    texts: Vec<(SearchId, String)>,
) -> Result<Vec<(SearchId, String)>> {
    let mut before = db.searches()?;
    before.retain(|(id, _)| texts.iter().any(|(changed, _)| changed == id));
    for (id, text) in texts {
        db.rewrite_search(id, &text)?;
    }
    Ok(before)
}
