//! Reads and drives the window through AT-SPI, as a screen reader does.

use serde::{Serialize, de::DeserializeOwned};
use tokio::runtime::Runtime;
use zbus::{
    Connection,
    zvariant::{DynamicType, OwnedObjectPath, OwnedValue, Type, Value},
};

use crate::until;

const PROPERTIES: &str = "org.freedesktop.DBus.Properties";
const ACCESSIBLE: &str = "org.a11y.atspi.Accessible";
const FOCUSED: u32 = 1 << 12;

/// AT-SPI's numbers.
#[derive(Clone, Copy)]
pub enum Role {
    Label = 29,
    ListItem = 32,
    Button = 43,
    Entry = 79,
    Link = 88,
}

/// A name on the bus, and a path there.
pub type Object = (String, OwnedObjectPath);

pub struct Bus {
    runtime: Runtime,
    connection: Connection,
}

struct Part {
    object: Object,
    role: u32,
    name: String,
}

impl Part {
    fn is(&self, role: Role, name_start: &str) -> bool {
        self.role == role as u32 && self.name.starts_with(name_start)
    }
}

fn object(name: &str, path: &str) -> Object {
    (name.into(), path.try_into().expect("a path"))
}

impl Bus {
    /// Says that a screen reader has started, and joins the bus that it would use.
    pub fn join() -> zbus::Result<Self> {
        let runtime = Runtime::new()?;
        let connection = runtime.block_on(Connection::session())?;
        let (mut bus, launcher) =
            (Self { runtime, connection }, object("org.a11y.Bus", "/org/a11y/bus"));
        bus.call::<()>(
            &launcher,
            PROPERTIES,
            "Set",
            &("org.a11y.Status", "IsEnabled", Value::from(true)),
        )?;
        let address: String = bus.call(&launcher, "org.a11y.Bus", "GetAddress", &())?;
        let joining = zbus::connection::Builder::address(&*address)?.build();
        bus.connection = bus.runtime.block_on(joining)?;
        Ok(bus)
    }

    fn call<T: DeserializeOwned + Type>(
        &self,
        (name, path): &Object,
        interface: &str,
        method: &str,
        arguments: &(impl Serialize + DynamicType),
    ) -> zbus::Result<T> {
        let call =
            self.connection.call_method(Some(&**name), path, Some(interface), method, arguments);
        self.runtime.block_on(call)?.body().deserialize()
    }

    /// Without those that go away while they are read.
    fn parts(&self) -> Vec<Part> {
        let mut unread = vec![object("org.a11y.atspi.Registry", "/org/a11y/atspi/accessible/root")];
        let mut parts = Vec::new();
        while let Some(object) = unread.pop() {
            unread.extend(
                self.call::<Vec<Object>>(&object, ACCESSIBLE, "GetChildren", &())
                    .unwrap_or_default(),
            );
            let name = self.call::<OwnedValue>(&object, PROPERTIES, "Get", &(ACCESSIBLE, "Name"));
            let name = name.ok().and_then(|name| String::try_from(name).ok());
            let role = self.call(&object, ACCESSIBLE, "GetRole", &()).ok();
            parts.extend(name.zip(role).map(|(name, role)| Part { object, role, name }));
        }
        parts
    }

    /// Waits for a part whose name starts so.
    pub fn find(&self, role: Role, name: &str) -> Object {
        let mut found = None;
        until(
            name,
            || (),
            || {
                found = self.parts().into_iter().find(|part| part.is(role, name));
                found.is_some()
            },
        );
        found.expect("a part").object
    }

    pub fn click(&self, role: Role, name: &str) {
        // A part that was found may be replaced before the action reaches it, and is then sought again.
        let act = || self.call(&self.find(role, name), "org.a11y.atspi.Action", "DoAction", &0);
        until(name, || (), || act() == Ok(true));
    }

    pub fn fill_in(&self, name: &str, text: &str) {
        let field = self.find(Role::Entry, name);
        let done = self.call(&field, "org.a11y.atspi.EditableText", "SetTextContents", &text);
        assert_eq!(done, Ok(true), "{name}");
        self.await_text(name, text);
    }

    pub fn await_text(&self, name: &str, text: &str) {
        let field = self.find(Role::Entry, name);
        let shown = || self.call::<String>(&field, "org.a11y.atspi.Text", "GetText", &(0, -1));
        until(text, || (), || shown().is_ok_and(|shown| shown == text));
    }

    pub fn await_focus(&self, role: Role, name: &str) {
        let states = || self.call::<Vec<u32>>(&self.find(role, name), ACCESSIBLE, "GetState", &());
        until(name, || (), || states().is_ok_and(|states| states[0] & FOCUSED != 0));
    }

    pub fn await_absence(&self, role: Role, name: &str) {
        until(name, || (), || !self.parts().iter().any(|part| part.is(role, name)));
    }
}
