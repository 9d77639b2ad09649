//! What scripts find of the standard interface. Places are rough, and each frame is made when first asked for.

use std::sync::LazyLock;

use muster_jass::Word;
use muster_sim::Point;

use super::definitions::{Template, parse};
use super::{Anchor, Frame, FrameId, FrameKind, Frames};

const GAME_UI: Word = 0;

/// Left, top, width and height.
type Place = [f32; 4];

const SCREEN: Place = [0.0, 0.6, 0.8, 0.6];
const CONSOLE: Place = [0.0, 0.13, 0.8, 0.13];
const INFO_PANEL: Place = [0.31, 0.115, 0.19, 0.115];
const MENU: Place = [0.25, 0.48, 0.3, 0.32];

/// Names that maps are known to ask for, with the place of each group.
const NAMED: &[(&str, Place)] = &[
    ("ConsoleUI", SCREEN),
    ("ConsoleUIBackdrop ConsoleBottomBar CinematicPanel CinematicBottomBorder", CONSOLE),
    ("ConsoleTopBar CinematicTopBorder", [0.0, 0.6, 0.8, 0.03]),
    ("CommandBarFrame", [0.615, 0.135, 0.175, 0.135]),
    ("SimpleInventoryBar SimpleInventoryCover InventoryText", [0.51, 0.13, 0.08, 0.13]),
    ("MiniMapFrame MinimapButtonBar", [0.009, 0.146, 0.139, 0.139]),
    (
        "UpperButtonBarFrame UpperButtonBarQuestsButton UpperButtonBarMenuButton UpperButtonBarAlliesButton \
         UpperButtonBarChatButton",
        [0.0, 0.6, 0.34, 0.022],
    ),
    (
        "ResourceBarFrame ResourceBarGoldText ResourceBarLumberText ResourceBarSupplyText ResourceBarUpkeepText",
        [0.46, 0.6, 0.34, 0.022],
    ),
    ("Multiboard MultiboardListContainer Leaderboard TimerDialog", [0.6, 0.56, 0.2, 0.03]),
    (
        "SimpleInfoPanelUnitDetail SimpleInfoPanelCargoDetail SimpleInfoPanelBuildingDetail \
         SimpleInfoPanelItemDetail SimpleInfoPanelDestructableDetail SimpleNameValue SimpleClassValue \
         SimpleHeroLevelBar SimpleProgressIndicator SimpleUnitStatsPanel SimpleInfoPanelIconDamage \
         SimpleInfoPanelIconArmor SimpleInfoPanelIconHero InfoPanelIconBackdrop InfoPanelIconLabel \
         InfoPanelIconValue InfoPanelIconLevel InfoPanelIconHeroIcon",
        INFO_PANEL,
    ),
    (
        "EscMenuMainPanel EscMenuSaveLoadContainer SaveGameFileEditBox PauseButton SaveGameButton LoadGameButton \
         OptionsButton HelpButton TipsButton EndGameButton ReturnButton QuestDialog LogDialog AllianceDialog \
         ChatDialog",
        MENU,
    ),
];

/// Where the part that an `originframetype` and an index name is, if there is one.
fn origin_place(kind: Word, index: i32) -> Option<Place> {
    let grid = |count: i32, columns: i32, [left, top, width, height]: Place, [across, down]: [f32; 2]| {
        let (column, row) = ((index % columns) as f32, (index / columns) as f32);
        (0..count).contains(&index).then_some([left + column * across, top - row * down, width, height])
    };
    match kind {
        1 => grid(12, 4, [0.618, 0.132, 0.039, 0.039], [0.0435, 0.044]),
        3 | 6 => grid(7, 1, [0.0, 0.552, 0.038, 0.038], [0.0, 0.051]),
        4 => grid(7, 1, [0.0, 0.513, 0.038, 0.004], [0.0, 0.051]),
        5 => grid(7, 1, [0.0, 0.508, 0.038, 0.004], [0.0, 0.051]),
        7 => grid(6, 2, [0.515, 0.112, 0.032, 0.032], [0.04, 0.038]),
        9 => grid(5, 1, [0.154, 0.14, 0.02, 0.02], [0.0, 0.024]),
        10 => grid(4, 4, [0.0, 0.6, 0.085, 0.022], [0.085, 0.0]),
        _ if index != 0 => None,
        GAME_UI | 17 | 18 => Some(SCREEN),
        2 => Some([0.0, 0.552, 0.038, 0.36]),
        8 => Some([0.009, 0.146, 0.139, 0.139]),
        11 | 12 => Some([0.58, 0.26, 0.22, 0.1]),
        13 | 14 => Some([0.05, 0.4, 0.5, 0.2]),
        15 => Some([0.2, 0.56, 0.4, 0.02]),
        16 => Some([0.211, 0.114, 0.084, 0.085]),
        19 => Some([0.215, 0.028, 0.076, 0.012]),
        20 => Some([0.215, 0.014, 0.076, 0.012]),
        21 | 22 => Some([0.32, 0.02, 0.17, 0.015]),
        _ => None,
    }
}

static TEMPLATES: LazyLock<Template> =
    LazyLock::new(|| parse(include_str!("stock.fdf")).expect("the built-in templates parse"));

pub(super) fn template(name: &str) -> Option<&'static Template> {
    TEMPLATES.children.iter().find(|template| template.name == name)
}

impl Frames {
    fn add_standard(
        &mut self,
        name: &str,
        context: i32,
        place: Place,
        parent: Option<FrameId>,
    ) -> Option<FrameId> {
        let [left, top, width, height] = place;
        let (name, size) = (name.to_owned(), Point::new(width, height));
        let mut frame = Frame { name, context, size, kind: FrameKind::Standard, ..Frame::default() };
        frame.anchors[usize::from(Frame::TOP_LEFT)] =
            Some(Anchor { to: None, offset: Point::new(left, top) });
        self.add(frame, parent)
    }

    pub(crate) fn find_origin(&mut self, kind: Word, index: i32) -> Option<FrameId> {
        if let Some(&known) = self.origins.get(&(kind, index)) {
            return Some(known);
        }
        let place = origin_place(kind, index)?;
        let parent = if kind == GAME_UI { None } else { self.find_origin(GAME_UI, 0) };
        let id = self.add_standard("", 0, place, parent)?;
        self.origins.insert((kind, index), id);
        Some(id)
    }

    pub(crate) fn find_named(&mut self, name: &str, context: i32) -> Option<FrameId> {
        if let Some(known) = self.named(name, context) {
            return Some(known.id);
        }
        for (prefix, kind) in [("CommandButton_", 1), ("InventoryButton_", 7)] {
            if let Some(index) = name.strip_prefix(prefix).filter(|_| context == 0) {
                return self.find_origin(kind, index.parse().ok()?);
            }
        }
        let &(_, place) =
            NAMED.iter().find(|(names, _)| names.split_whitespace().any(|known| known == name))?;
        // The info panel has a set of icons for each thing that it shows.
        let contexts = if name.contains("Icon") { 0..8 } else { 0..1 };
        let parent = self.find_origin(GAME_UI, 0).filter(|_| contexts.contains(&context))?;
        let id = self.add_standard(name, context, place, Some(parent))?;
        self.get_mut(id)?.is_shown = place != MENU;
        Some(id)
    }
}
