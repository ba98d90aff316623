//! This module forwards the methods of iced's `Widget` from a wrapper to the element inside it.

/// Writes the named `Widget` methods so that they only call the same method of `self.content`.
///
/// Use it inside `impl Widget`, as in `forward_to_content!(Message: children, size, draw)`, where
/// `Message` is the widget's message type. The content's state must be the first child in the
/// widget's tree. The methods that take a layout pass it on unchanged, so they suit only a wrapper
/// whose layout is that of its content.
macro_rules! forward_to_content {
    (@children $message:ty) => {
        fn children(&self) -> Vec<iced::advanced::widget::Tree> {
            vec![iced::advanced::widget::Tree::new(&self.content)]
        }
    };
    (@diff $message:ty) => {
        fn diff(&self, tree: &mut iced::advanced::widget::Tree) {
            tree.diff_children(std::slice::from_ref(&self.content));
        }
    };
    (@size $message:ty) => {
        fn size(&self) -> iced::Size<iced::Length> {
            self.content.as_widget().size()
        }
    };
    (@size_hint $message:ty) => {
        fn size_hint(&self) -> iced::Size<iced::Length> {
            self.content.as_widget().size_hint()
        }
    };
    (@layout $message:ty) => {
        fn layout(
            &mut self,
            tree: &mut iced::advanced::widget::Tree,
            renderer: &iced::Renderer,
            limits: &iced::advanced::layout::Limits,
        ) -> iced::advanced::layout::Node {
            self.content.as_widget_mut().layout(&mut tree.children[0], renderer, limits)
        }
    };
    (@operate $message:ty) => {
        fn operate(
            &mut self,
            tree: &mut iced::advanced::widget::Tree,
            layout: iced::advanced::Layout<'_>,
            renderer: &iced::Renderer,
            operation: &mut dyn iced::advanced::widget::Operation,
        ) {
            let tree = &mut tree.children[0];
            self.content.as_widget_mut().operate(tree, layout, renderer, operation);
        }
    };
    (@draw $message:ty) => {
        fn draw(
            &self,
            tree: &iced::advanced::widget::Tree,
            renderer: &mut iced::Renderer,
            theme: &iced::Theme,
            style: &iced::advanced::renderer::Style,
            layout: iced::advanced::Layout<'_>,
            cursor: iced::mouse::Cursor,
            viewport: &iced::Rectangle,
        ) {
            let tree = &tree.children[0];
            self.content.as_widget().draw(tree, renderer, theme, style, layout, cursor, viewport);
        }
    };
    (@mouse_interaction $message:ty) => {
        fn mouse_interaction(
            &self,
            tree: &iced::advanced::widget::Tree,
            layout: iced::advanced::Layout<'_>,
            cursor: iced::mouse::Cursor,
            viewport: &iced::Rectangle,
            renderer: &iced::Renderer,
        ) -> iced::mouse::Interaction {
            let tree = &tree.children[0];
            self.content.as_widget().mouse_interaction(tree, layout, cursor, viewport, renderer)
        }
    };
    (@overlay $message:ty) => {
        fn overlay<'b>(
            &'b mut self,
            tree: &'b mut iced::advanced::widget::Tree,
            layout: iced::advanced::Layout<'b>,
            renderer: &iced::Renderer,
            viewport: &iced::Rectangle,
            translation: iced::Vector,
        ) -> Option<iced::advanced::overlay::Element<'b, $message, iced::Theme, iced::Renderer>> {
            let tree = &mut tree.children[0];
            self.content.as_widget_mut().overlay(tree, layout, renderer, viewport, translation)
        }
    };
    ($message:ty: $($method:ident),+) => {
        $($crate::gui::widgets::forward_to_content!(@$method $message);)+
    };
}

pub(crate) use forward_to_content;
