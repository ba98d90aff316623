//! This widget catches the second half of a double click, whose first half may have moved its
//! target from under the pointer.

use std::time::Instant;

use iced::{
    Element, Event, Length, Point, Rectangle, Renderer, Size, Theme,
    advanced::{
        Clipboard, Layout, Shell, Widget, layout, renderer,
        widget::{Tree, tree},
    },
    mouse,
};

/// The second click may fall this many pixels from the first, because a hand strays.
const SLACK: f32 = 6.0;

/// Until the time in `awaited`, a press where the last one fell sends that message and reaches
/// nothing else. The widget draws nothing, and must lie over what it guards.
pub fn second_click<'a, M: Clone + 'a>(awaited: Option<(Instant, M)>) -> Element<'a, M> {
    Element::new(SecondClick { awaited })
}

struct SecondClick<M> {
    awaited: Option<(Instant, M)>,
}

#[derive(Default)]
struct LastPress(Option<Point>);

impl<M: Clone> Widget<M, Theme, Renderer> for SecondClick<M> {
    fn tag(&self) -> tree::Tag {
        tree::Tag::of::<LastPress>()
    }

    fn state(&self) -> tree::State {
        tree::State::new(LastPress::default())
    }

    fn size(&self) -> Size<Length> {
        Size::new(Length::Fill, Length::Fill)
    }

    fn layout(&mut self, _: &mut Tree, _: &Renderer, limits: &layout::Limits) -> layout::Node {
        layout::atomic(limits, Length::Fill, Length::Fill)
    }

    fn update(
        &mut self,
        tree: &mut Tree,
        event: &Event,
        _: Layout<'_>,
        cursor: mouse::Cursor,
        _: &Renderer,
        _: &mut dyn Clipboard,
        shell: &mut Shell<'_, M>,
        _: &Rectangle,
    ) {
        if *event != Event::Mouse(mouse::Event::ButtonPressed(mouse::Button::Left)) {
            return;
        }
        let here = cursor.position();
        let before = std::mem::replace(&mut tree.state.downcast_mut::<LastPress>().0, here);
        if before.zip(here).is_some_and(|(before, here)| before.distance(here) <= SLACK)
            && let Some((until, message)) = &self.awaited
            && Instant::now() < *until
        {
            shell.publish(message.clone());
            shell.capture_event();
        }
    }

    fn draw(
        &self,
        _: &Tree,
        _: &mut Renderer,
        _: &Theme,
        _: &renderer::Style,
        _: Layout<'_>,
        _: mouse::Cursor,
        _: &Rectangle,
    ) {
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use iced::widget::{button, column, stack};

    use super::*;
    use crate::gui::testing::simulate;

    #[test]
    fn only_a_timely_click_on_the_same_spot_is_taken() {
        let heard = |until, clicks: [&str; 2]| {
            let below = column(["row", "link"].map(|name| button(name).on_press(name).into()));
            let mut view = simulate(stack![below, second_click(Some((until, "twice")))].into());
            for name in clicks {
                view.click(name).unwrap();
            }
            view.into_messages().collect::<Vec<_>>()
        };
        let (over, later) = (Instant::now(), Instant::now() + Duration::from_hours(1));
        assert_eq!(heard(later, ["row", "row"]), ["row", "twice"]);
        assert_eq!(heard(later, ["row", "link"]), ["row", "link"]);
        assert_eq!(heard(over, ["row", "row"]), ["row", "row"]);
    }
}
