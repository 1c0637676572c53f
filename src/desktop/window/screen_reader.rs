//! Gives the game's reading to the system's screen reader through AccessKit, and takes its requests.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::mpsc::{self, Receiver, Sender};

use accesskit::{
    Action, ActionHandler, ActionRequest, ActivationHandler, DeactivationHandler, Live, Node,
    NodeId, Role, TreeId, TreeInfo, TreeUpdate,
};
use accesskit_winit::Adapter;
use game::Event;
use game::reader::{Announcement, ItemKey, ReaderAct, Reading};
use shell::window::Summons;
use ui::Item;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, EventLoopProxy};
use winit::window::Window;

const WINDOW: NodeId = NodeId(0);
/// Each announcement is a new node. Their ids lie past those of the items.
const FIRST_ANNOUNCEMENT: u64 = 1 << 32;

/// Orca before version 45 ignores live regions outside a web page. Every version speaks a new description
/// of what has the focus, so that carries the announcements.
const HAS_LIVE_REGIONS: bool = !cfg!(target_os = "linux");

/// The window and the services each have a copy.
#[derive(Clone, Default)]
pub struct ScreenReader(Rc<RefCell<Shared>>);

#[derive(Default)]
struct Shared {
    adapter: Option<Adapter>,
    requests: Option<Receiver<Request>>,
    /// What the system has been given.
    shown: Option<Reading>,
    announcing: Option<Announcing>,
}

/// It stands for an item's description until that changes its name or loses the focus.
struct Announcing {
    item: (ItemKey, String),
    what: Announcement,
}

enum Request {
    Start,
    Stop,
    Act(ActionRequest),
}

/// The system calls it on a thread of its own choosing.
#[derive(Clone)]
struct Listener {
    requests: Sender<Request>,
    event_loop: EventLoopProxy<Summons>,
}

impl Listener {
    /// Either fails only once the game is closing.
    fn pass_on(&self, request: Request) {
        let _ = self.requests.send(request);
        let _ = self.event_loop.send_event(Summons::Frame);
    }
}

impl ActivationHandler for Listener {
    fn request_initial_tree(&mut self) -> Option<TreeUpdate> {
        self.pass_on(Request::Start);
        None
    }
}

impl DeactivationHandler for Listener {
    fn deactivate_accessibility(&mut self) {
        self.pass_on(Request::Stop);
    }
}

impl ActionHandler for Listener {
    fn do_action(&mut self, request: ActionRequest) {
        self.pass_on(Request::Act(request));
    }
}

impl ScreenReader {
    /// The window must not have been shown yet.
    pub fn attach(
        &self,
        event_loop: &ActiveEventLoop,
        proxy: EventLoopProxy<Summons>,
        window: &Window,
    ) {
        let (sender, requests) = mpsc::channel();
        let listener = Listener { requests: sender, event_loop: proxy };
        let [start, act, stop] = [(); 3].map(|()| listener.clone());
        let adapter = Adapter::with_direct_handlers(event_loop, window, start, act, stop);
        self.0.replace(Shared {
            adapter: Some(adapter),
            requests: Some(requests),
            ..Shared::default()
        });
    }

    pub fn observe(&self, window: &Window, event: &WindowEvent) {
        if let Some(adapter) = &mut self.0.borrow_mut().adapter {
            adapter.process_event(window, event);
        }
    }

    pub fn take_events(&self) -> Vec<Event> {
        let shared = &mut *self.0.borrow_mut();
        let mut events = Vec::new();
        for request in shared.requests.iter().flat_map(Receiver::try_iter) {
            events.extend(match request {
                Request::Start => {
                    shared.shown = None;
                    Some(Event::Reader(true))
                }
                Request::Stop => Some(Event::Reader(false)),
                Request::Act(request) => event_for(&request),
            });
        }
        events
    }

    pub fn show(&self, reading: &Reading) {
        let Shared { adapter, shown, announcing, .. } = &mut *self.0.borrow_mut();
        let Some(adapter) = adapter.as_mut().filter(|_| shown.as_ref() != Some(reading)) else {
            return;
        };
        let old = shown.replace(reading.clone());
        // What loses the focus changes only afterwards, or a reader would begin on its new words.
        if let Some(old) = old.as_ref().filter(|old| old.cursor != reading.cursor)
            && let Some(left) = focused(old)
        {
            let mut between = reading.clone();
            for item in between.items.iter_mut().filter(|item| item.0 == left.0) {
                item.clone_from(left);
            }
            adapter.update_if_active(|| tree(&between, announcing.as_ref()));
        }
        let now = focused(reading).map(|(key, item)| (*key, item.name.clone()));
        announcing.take_if(|it| Some(&it.item) != now.as_ref());
        if !HAS_LIVE_REGIONS && old.is_some_and(|old| old.announcement != reading.announcement) {
            *announcing = now.map(|item| Announcing { item, what: reading.announcement.clone() });
        }
        adapter.update_if_active(|| tree(reading, announcing.as_ref()));
    }
}

fn focused(reading: &Reading) -> Option<&(ItemKey, Item)> {
    reading.items.iter().find(|it| Some(it.0) == reading.cursor)
}

fn event_for(request: &ActionRequest) -> Option<Event> {
    let act = match request.action {
        Action::Focus => ReaderAct::Focus,
        Action::Click => ReaderAct::Click,
        Action::Increment => ReaderAct::Increase,
        Action::Decrement => ReaderAct::Decrease,
        _ => return None,
    };
    Some(Event::ReaderAct(request.target_node.0.try_into().ok()?, act))
}

fn tree(reading: &Reading, announcing: Option<&Announcing>) -> TreeUpdate {
    let Announcement { number, words, is_urgent } = &reading.announcement;
    let mut nodes = Vec::new();
    for (key, item) in &reading.items {
        let mut node = node_of(item, reading.scale);
        if let Some(Announcing { what, .. }) = announcing.filter(|it| it.item.0 == *key) {
            // The same words twice must still be a change.
            node.set_description(format!(
                "{}{}",
                what.words,
                if what.number % 2 == 0 { " " } else { "" }
            ));
        }
        nodes.push((NodeId((*key).into()), node));
    }
    if !words.is_empty() {
        let mut node = Node::new(Role::Status);
        node.set_label(words.as_str());
        if HAS_LIVE_REGIONS {
            node.set_live(if *is_urgent { Live::Assertive } else { Live::Polite });
        }
        nodes.push((NodeId(FIRST_ANNOUNCEMENT + u64::from(*number)), node));
    }
    let mut window = Node::new(Role::Window);
    window.set_label("Night Shift");
    window.set_children(Vec::from_iter(nodes.iter().map(|it| it.0)));
    nodes.push((WINDOW, window));
    let focus = reading.cursor.map_or(WINDOW, |key| NodeId(key.into()));
    TreeUpdate { nodes, tree: Some(TreeInfo::new(WINDOW)), tree_id: TreeId::ROOT, focus }
}

fn node_of(item: &Item, scale: f32) -> Node {
    let mut node = Node::new(match item.role {
        ui::Role::Heading => Role::Heading,
        ui::Role::Text => Role::Label,
        ui::Role::Button => Role::Button,
        ui::Role::Choice { .. } | ui::Role::Tab { .. } => Role::RadioButton,
        ui::Role::Slider { .. } => Role::Slider,
    });
    node.add_action(Action::Focus);
    node.set_label(item.name.as_str());
    match item.role {
        // AccessKit names a label by its value.
        ui::Role::Text => node.set_value(item.name.as_str()),
        ui::Role::Heading => node.set_level(1),
        ui::Role::Button if item.id.is_none() => node.set_disabled(),
        ui::Role::Button => node.add_action(Action::Click),
        ui::Role::Choice { is_chosen } | ui::Role::Tab { is_chosen } => {
            node.add_action(Action::Click);
            node.set_toggled(is_chosen.into());
        }
        ui::Role::Slider { percent } => {
            node.add_action(Action::Increment);
            node.add_action(Action::Decrement);
            node.set_numeric_value(percent.into());
            node.set_min_numeric_value(0.0);
            node.set_max_numeric_value(100.0);
        }
    }
    if !item.detail.is_empty() {
        node.set_description(item.detail.as_str());
    }
    let [min, max] = [item.rect.min, item.rect.max].map(|it| (it * scale).as_dvec2());
    node.set_bounds(accesskit::Rect::new(min.x, min.y, max.x, max.y));
    node
}
