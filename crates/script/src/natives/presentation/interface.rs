//! Switches of the interface, and the local selection.

use super::shorthand::*;

const MOST_SELECTED: usize = 12;

fn select(env: &mut Env, unit: UnitId, is_selected: bool) {
    let current = env.world.players[env.scripts.local_player].selection();
    let wanted = env.scripts.presentation.interface.wanted_selection.get_or_insert_with(|| current.to_vec());
    let is_present = |id: UnitId| env.world.units.get(id).is_some_and(|unit| !unit.is_removed());
    wanted.retain(|&other| is_present(other) && (is_selected || other != unit));
    if is_selected && wanted.len() < MOST_SELECTED && !wanted.contains(&unit) {
        wanted.push(unit);
    }
}

impl Env<'_> {
    /// Makes the selection that scripts asked for shared at once. With peers it has to wait for the outbox.
    pub(crate) fn send_selection(&mut self) {
        if !self.scripts.has_peers
            && let Some(units) = self.scripts.presentation.interface.wanted_selection.take()
        {
            let player = self.scripts.local_player;
            self.sim().command(player, muster_sim::Command::Select(units));
        }
    }
}

/// A native with one flag for each feature.
macro_rules! switch {
    ($($flag:ident: $feature:ident),+) => {
        with!(|interface $(, $flag: bool)+| { $(interface.enable(Feature::$feature, $flag);)+ })
    };
}

natives! {
    pure {
        IsUnitSelected => |env: &mut Env, unit: UnitId, by: PlayerId| env.world.players[by].selection().contains(&unit),
        BlzIsSelectionCircleEnabled => with!(|interface| interface.is_enabled(Feature::SelectionCircles)),
        BlzIsSelectionEnabled => with!(|interface| interface.is_enabled(Feature::Selection)),
        BlzIsTargetIndicatorEnabled => with!(|interface| interface.is_enabled(Feature::TargetIndicator)),
        GetCreepCampFilterState => with!(|interface| interface.is_enabled(Feature::CreepCampMarkers)),
    }
    partial {
        // It does not wait for other clients.
        SyncSelections => |env: &mut Env| env.send_selection(),
    }
    private {
        BlzEnableCursor => switch!(shows: Cursor),
        BlzEnableSelections => switch!(works: Selection, shows: SelectionCircles),
        BlzEnableTargetIndicator => switch!(shows: TargetIndicator),
        BlzShowTerrain => switch!(shows: Terrain),
        ClearSelection => with!(|interface| interface.wanted_selection = Some(Vec::new())),
        DisplayLoadDialog => with!(|interface| interface.requests.push(Request::OpenLoadDialog)),
        EnableDragSelect => switch!(works: DragSelection, shows: DragBox),
        EnablePreSelect => switch!(works: Hover, shows: HoverCircles),
        EnableSelect => switch!(works: Selection, shows: SelectionCircles),
        EnableUserControl => switch!(works: UserControl),
        ForceUICancel => with!(|interface| interface.requests.push(Request::PressCancel)),
        ForceUIKey => with!(|interface, key: String| interface.requests.push(Request::PressKey(key))),
        SelectUnit => select,
    }
    local {
        BlzEnableUIAutoPosition => switch!(works: AutomaticLayout),
        BlzHideCinematicPanels => with!(|interface, hides: bool| interface.enable(Feature::CinematicPanels, !hides)),
        BlzShowSkyBox => switch!(shows: Sky),
        DisableRestartMission => with!(|interface, disables: bool| interface.enable(Feature::Restart, !disables)),
        DoNotSaveReplay => with!(|interface| interface.enable(Feature::Replay, false)),
        EnableMinimapFilterButtons => switch!(allies: AllyColourButton, creeps: CreepCampButton),
        EnableOcclusion => switch!(works: Occlusion),
        EnableUserUI => switch!(works: Menus),
        EnableWorldFogBoundary => switch!(shows: FogBoundary),
        SetCreepCampFilterState => switch!(shows: CreepCampMarkers),
        SetReservedLocalHeroButtons => with!(|interface, count: i32| interface.reserved_hero_buttons = count),
    }
}
