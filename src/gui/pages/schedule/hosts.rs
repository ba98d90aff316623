//! Draws the heading of a host's feeds, with what is known of the host.

use chrono::TimeDelta;
use iced::{
    Alignment, Element, Fill, Shrink,
    widget::{container, row},
};
use url::Url;

use super::{MARGIN, Message, table::ROW};
use crate::{
    gui::{screen::Context, theme, widgets},
    i18n::{format, schedule::short_span, t},
    model::{HostStatus, Time},
};

pub fn heading<'a>(url: &Url, feeds: usize, context: Context<'_>) -> Element<'a, Message> {
    let host = context.overview.host(url).cloned().unwrap_or_default();
    let name = widgets::line(url.host_str().unwrap_or_default().to_owned())
        .size(13.0)
        .font(theme::bold())
        .width(Shrink);
    let about = widgets::line(facts(&host, feeds, context.now).join(" · ")).small();
    let about = if host.outage.is_some() || host.hold.is_some() {
        about.tone(|c| c.warning)
    } else {
        about
    };
    container(row![name, about].spacing(12).align_y(Alignment::Center))
        .padding([0.0, MARGIN])
        .width(Fill)
        .center_y(ROW)
        .style(widgets::background(|c| c.sidebar))
        .into()
}

fn facts(host: &HostStatus, feeds: usize, now: Time) -> Vec<String> {
    let when = |time: Time| format::brief(time.max(now), now);
    let quota = host.quota.map(|quota| {
        if quota.resets > now {
            t!(
                "host-quota",
                remaining = quota.remaining,
                allowance = quota.allowance,
                when = when(quota.resets)
            )
        } else {
            t!(
                "host-allowance",
                allowance = quota.allowance,
                span = short_span(TimeDelta::seconds(quota.period.into()))
            )
        }
    });
    let spacing = host.spacing.or((feeds > 1).then(|| TimeDelta::seconds(1)));
    let facts = [
        Some(t!("host-feeds", count = feeds)),
        host.outage.as_ref().map(|outage| t!("host-down", when = when(outage.next_probe))),
        host.hold.as_ref().map(|hold| t!("host-held", when = when(hold.until))),
        quota,
        spacing.map(|spacing| t!("host-spacing", span = short_span(spacing))),
    ];
    facts.into_iter().flatten().collect()
}
