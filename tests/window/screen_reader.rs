//! The main jobs, by screen reader.

use crate::{
    Desk,
    atspi::{Bus, Role},
    press,
};

#[test]
#[ignore = "needs a display and AT-SPI"]
fn subscribe_read_ask_why_and_export_without_sight() {
    let desk = Desk::new();
    let _window = desk.open();
    let bus = Bus::join().unwrap();

    bus.click(Role::Button, "Add");
    bus.await_focus(Role::Entry, "Address");
    bus.fill_in("Address", &desk.url);
    press("Return");
    bus.find(Role::Entry, "Title");
    bus.click(Role::Button, "Subscribe");
    bus.await_focus(Role::ListItem, "Harbour Notes, 1 unread, next check: ");

    bus.click(Role::ListItem, "New crane, unread");
    bus.await_focus(Role::ListItem, "New crane, new");
    bus.find(Role::Label, "Costs, heading level 2");
    press("Right");
    bus.await_focus(Role::Label, "New crane, heading level 1");
    let article = [
        (Role::Label, "It lifts forty tonnes."),
        (Role::Label, "Costs, heading level 2"),
        (Role::Label, "See the bill."),
        (Role::Link, "the bill"),
    ];
    for (role, name) in article {
        press("Down");
        bus.await_focus(role, name);
    }

    press("w");
    bus.await_focus(Role::Label, "The publisher asks readers to wait 2 days");
    bus.find(Role::Label, "Next check");
    bus.click(Role::Button, "Close");
    bus.await_focus(Role::Label, "New crane, heading level 1");

    press("ctrl+e");
    let exported = desk.path("list.json");
    bus.fill_in("File", exported.to_str().unwrap());
    bus.click(Role::Button, "Review what is shared");
    bus.find(Role::Label, "Left out");
    press("End");
    press("space");
    bus.click(Role::Button, "Save as XSAF");
    bus.find(Role::Label, "Exported");
    assert!(std::fs::read_to_string(exported).unwrap().contains(&desk.url));
}
