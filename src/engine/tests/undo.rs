use super::*;
use crate::model::Folder;

async fn step(bench: &TestEngine, step: ChangeStep) -> Option<ChangeKind> {
    bench.engine.changes().submit(step, None).await.unwrap().map(|summary| summary.kind)
}

#[tokio::test]
async fn every_kind_of_change_is_undone_and_redone_in_order() {
    let bench = TestEngine::new();
    let feed = bench.subscribe("/feed", 1..=2).await;
    let newest = bench.headlines(Query::default()).await[0].id;
    let [sea, coast] = ["Sea", "Coast"].map(Folder::from_typed);
    let changes = [
        (Change::MarkAllRead(Query::default()), ChangeKind::Marked(Mark::Read(true))),
        (Change::Mark(vec![newest], Mark::Starred(true)), ChangeKind::Marked(Mark::Starred(true))),
        (Change::edit(&[feed], &[FeedEdit::Title("Ebb".into())]), ChangeKind::Renamed),
        (Change::edit(&[feed], &[FeedEdit::Folder(sea.clone())]), ChangeKind::Moved),
        (Change::MoveFolder { from: sea, to: coast.clone() }, ChangeKind::Renamed),
        (
            Change::MoveFolder { from: coast, to: Folder::from_typed("Land/Coast") },
            ChangeKind::Moved,
        ),
        (Change::edit(&[feed], &[FeedEdit::Pause, FeedEdit::Private(true)]), ChangeKind::Adjusted),
        (Change::Remove(vec![feed]), ChangeKind::Unsubscribed),
    ];
    let state = async || {
        let feeds = bench.engine.overviews().load().await.unwrap().feeds;
        let feeds: Vec<_> = feeds.into_iter().map(|status| status.feed).collect();
        (feeds, bench.headlines(Query::default()).await)
    };
    let mut states = vec![state().await];
    for (change, _) in &changes {
        step(&bench, ChangeStep::Do(change.clone())).await;
        states.push(state().await);
    }
    for (at, (_, kind)) in changes.iter().enumerate().rev() {
        assert_eq!(
            (step(&bench, ChangeStep::Undo).await, state().await),
            (Some(*kind), states[at].clone())
        );
    }
    for (at, (_, kind)) in changes.iter().enumerate() {
        assert_eq!(
            (step(&bench, ChangeStep::Redo).await, state().await),
            (Some(*kind), states[at + 1].clone())
        );
    }
    assert_eq!(step(&bench, ChangeStep::Redo).await, None);
}

#[tokio::test]
async fn undo_passes_over_side_effects_and_forgets_after_an_hour() {
    let bench = TestEngine::new();
    bench.subscribe("/feed", 1..=2).await;
    let newest = bench.headlines(Query::default()).await[0].id;
    step(&bench, ChangeStep::WithoutUndo(Change::Mark(vec![newest], Mark::Read(true)))).await;
    assert_eq!(step(&bench, ChangeStep::Undo).await, Some(ChangeKind::Subscribed));
    step(&bench, ChangeStep::Redo).await;
    bench.read_everything().await;
    bench.clock.advance(HOUR);
    assert_eq!((step(&bench, ChangeStep::Undo).await, bench.unread().await.len()), (None, 0));
}
