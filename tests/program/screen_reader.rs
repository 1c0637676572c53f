//! The real window through AT-SPI, on a private bus. Nothing here sees a pixel or presses a key.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use zbus::blocking::Connection;
use zbus::blocking::connection::Builder;
use zbus::zvariant::{DynamicType, OwnedObjectPath, OwnedValue, Type, Value};

use super::desktop::{Desktop, Process, wait_for};

const ACCESSIBLE: &str = "org.a11y.atspi.Accessible";
const PROPERTIES: &str = "org.freedesktop.DBus.Properties";

/// Its owner's name on the bus, and its path.
type Object = (String, OwnedObjectPath);

struct Listener {
    bus: Connection,
    session_address: String,
    /// The accessibility bus and its registry end with it.
    _session: Process,
}

fn object(owner: &str, path: &str) -> Object {
    (owner.into(), path.try_into().unwrap())
}

/// `None` if the object has gone.
fn call<T: serde::de::DeserializeOwned + Type>(
    bus: &Connection,
    (owner, path): &Object,
    [interface, method]: [&str; 2],
    arguments: &(impl serde::Serialize + DynamicType),
) -> Option<T> {
    let reply = bus.call_method(Some(owner.as_str()), path, Some(interface), method, arguments);
    reply.ok()?.body().deserialize().ok()
}

impl Listener {
    fn start(desktop: &Desktop) -> Self {
        let home = desktop.sandbox.path("");
        let mut daemon = Command::new("dbus-daemon");
        daemon.args(["--session", "--nofork", "--print-address"]);
        daemon.arg(format!("--address=unix:path={}", home.join("session.sock").display()));
        daemon.env("HOME", &home).env("XDG_RUNTIME_DIR", &home).env("GSETTINGS_BACKEND", "memory");
        daemon.env("DISPLAY", &desktop.display).env_remove("AT_SPI_BUS_ADDRESS");
        let daemon = daemon.stdout(Stdio::piped()).stderr(Stdio::null()).spawn();
        let mut daemon = Process(daemon.expect("dbus-daemon is installed; tools/test installs it"));
        let session_address =
            BufReader::new(daemon.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();

        let session = Builder::address(session_address.as_str()).unwrap().build().unwrap();
        let launcher = object("org.a11y.Bus", "/org/a11y/bus");
        let address: String = call(&session, &launcher, ["org.a11y.Bus", "GetAddress"], &())
            .expect("at-spi2-core is installed; tools/test installs it");
        let switch_on = ("org.a11y.Status", "IsEnabled", Value::from(true));
        call::<()>(&session, &launcher, [PROPERTIES, "Set"], &switch_on).unwrap();
        let bus = Builder::address(address.as_str()).unwrap().build().unwrap();
        Self { bus, session_address, _session: daemon }
    }

    fn children(&self, parent: &Object) -> Vec<Object> {
        call(&self.bus, parent, [ACCESSIBLE, "GetChildren"], &()).unwrap_or_default()
    }

    /// Those in the game's window, by name.
    fn items(&self) -> Vec<(String, Object)> {
        let root = object("org.a11y.atspi.Registry", "/org/a11y/atspi/accessible/root");
        let mut level = vec![root];
        // The programs, their windows, and what is in those.
        for _ in 0..3 {
            level = level.iter().flat_map(|parent| self.children(parent)).collect();
        }
        let named = |item: Object| {
            let name: OwnedValue =
                call(&self.bus, &item, [PROPERTIES, "Get"], &(ACCESSIBLE, "Name"))?;
            Some((name.try_into().ok()?, item))
        };
        level.into_iter().filter_map(named).collect()
    }

    fn find(&self, is_wanted: impl Fn(&str) -> bool) -> Option<(String, Object)> {
        self.items().into_iter().find(|(name, _)| is_wanted(name))
    }

    /// False if it has gone, or is no button.
    fn press(&self, item: &Object) -> bool {
        call(&self.bus, item, ["org.a11y.atspi.Action", "DoAction"], &0).unwrap_or(false)
    }

    fn press_named(&self, start: &str) {
        wait_for(start, || {
            self.find(|name| name.starts_with(start)).is_some_and(|it| self.press(&it.1))
        });
    }

    /// Gives one order if there is one to give, and otherwise runs the clock on.
    fn work_the_desk(&self, calls_tried: &mut Vec<Object>) {
        let items = self.items();
        if let Some(item) = choose(&items, calls_tried) {
            self.press(item);
        }
        // Each press must be answered before the next is chosen.
        for _ in 0..20 {
            if self.items() != items {
                break;
            }
            std::thread::sleep(std::time::Duration::from_millis(50));
        }
    }
}

/// Each call is tried once for each stop of the clock.
fn choose<'a>(items: &'a [(String, Object)], calls_tried: &mut Vec<Object>) -> Option<&'a Object> {
    let first = |is_wanted: &dyn Fn(&str) -> bool| {
        items.iter().find(|(name, _)| is_wanted(name)).map(|(_, item)| item)
    };
    if first(&|name| name.starts_with("Stop running on")).is_some() {
        return None;
    }
    for grade in [" Clean, ", " Rough, "] {
        let is_open = |name: &str| !name.contains(" Drops ") && !name.contains(" Booked. ");
        if let Some(row) = first(&|name| name.contains(grade) && is_open(name)) {
            return Some(row);
        }
    }
    if let Some(selected) = first(&|name| name.ends_with(" Selected.")) {
        return Some(selected);
    }
    for (name, item) in items {
        if name.ends_with(" seconds.") && !name.contains("free in ") && !calls_tried.contains(item)
        {
            calls_tried.push(item.clone());
            return Some(item);
        }
    }
    calls_tried.clear();
    first(&|name| ["SKIP", "TO SUNRISE"].contains(&name) || name.starts_with("Next"))
}

fn meets_the_first_night_of_a_new_campaign() -> bool {
    let desktop = Desktop::new();
    desktop.sandbox.write(
        "night-shift/desktop.ron",
        "(version: 1, window: Some((size: (640, 360), position: None, is_maximised: false)))",
    );
    let listener = Listener::start(&desktop);
    let mut game = desktop.launch("--mute --quality low");
    let _game =
        Process(game.env("DBUS_SESSION_BUS_ADDRESS", &listener.session_address).spawn().unwrap());
    for button in ["STOP FOR ORDERS", "NEW CAMPAIGN", "TAKE THE DESK"] {
        listener.press_named(button);
    }
    let is_at_the_desk = || listener.find(|name| name == "ROSTER").is_some();
    wait_for("the desk", is_at_the_desk);
    let mut turns = 0;
    let mut calls_tried = Vec::new();
    while listener.find(|name| name == "The Evening Post").is_none() {
        listener.work_the_desk(&mut calls_tried);
        turns += 1;
        assert!(
            turns < 5_000,
            "{:#?}",
            Vec::from_iter(listener.items().into_iter().map(|it| it.0))
        );
    }
    wait_for("the verdict", || listener.find(|name| name.contains("TARGET M")).is_some());
    listener.find(|name| name.contains("TARGET MET")).is_some()
}

#[test]
fn a_campaign_is_begun_and_its_first_night_met_through_the_tree_alone() {
    // A new campaign's seed is random, and this plain way of playing misses one night in five.
    assert!((0..6).any(|_| meets_the_first_night_of_a_new_campaign()));
}
