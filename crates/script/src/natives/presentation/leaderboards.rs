//! Leaderboards.

use super::shorthand::*;

/// Far more than fit on a screen.
const MOST_ROWS: usize = 256;

fn destroy_board(env: &mut Env, board: Handle<Leaderboard>) {
    env.destroy(board);
    env.scripts.presentation.boards.leaderboard_of.retain(|_, word| *word != board.word());
}

fn assign(env: &mut Env, player: PlayerId, board: Option<Handle<Leaderboard>>) {
    let assigned = &mut env.scripts.presentation.boards.leaderboard_of;
    match board {
        Some(board) => assigned.insert(player, board.word()),
        None => assigned.remove(&player),
    };
}

fn add_row(board: &mut Leaderboard, label: String, value: i32, player: Option<PlayerId>) {
    if board.rows.len() < MOST_ROWS {
        board.rows.push(LeaderboardRow { player, label, value, style: RowStyle::default() });
    }
}

fn remove_row(board: &mut Leaderboard, index: Option<usize>) {
    if let Some(index) = index.filter(|&index| index < board.rows.len()) {
        board.rows.remove(index);
    }
}

/// Rows that tie keep their order.
fn sort<Key: Ord>(board: &mut Leaderboard, ascends: bool, key: impl Fn(&LeaderboardRow) -> Key) {
    board.rows.sort_by(|a, b| if ascends { key(a).cmp(&key(b)) } else { key(b).cmp(&key(a)) });
}

fn show_parts(style: &mut RowStyle, label: bool, value: bool, icon: bool) {
    (style.hides_label, style.hides_value, style.hides_icon) = (!label, !value, !icon);
}

natives! {
    pure {
        IsLeaderboardDisplayed => on!(|board: Leaderboard| board.is_shown),
        LeaderboardGetItemCount => on!(|board: Leaderboard| board.rows.len() as i32),
        LeaderboardGetLabelText => on!(|board: Leaderboard| board.title.clone()),
        LeaderboardGetPlayerIndex => on!(|board: Leaderboard, player: PlayerId| {
            board.index_of(player).map_or(-1, |index| index as i32)
        }),
        LeaderboardHasPlayerItem => on!(|board: Leaderboard, player: PlayerId| board.index_of(player).is_some()),
        PlayerGetLeaderboard => with!(|boards, player: PlayerId| boards.leaderboard_of.get(&player).copied().map(Raw)),
    }
    shared {
        CreateLeaderboard => |env: &mut Env| env.create(Leaderboard::default()),
        DestroyLeaderboard => destroy_board,
    }
    private {
        LeaderboardAddItem => on!(|board: Leaderboard, label: String, value: i32, player: Option<PlayerId>| {
            add_row(board, label, value, player)
        }),
        LeaderboardClear => on!(|board: Leaderboard| board.rows.clear()),
        LeaderboardDisplay => on!(|board: Leaderboard, shows: bool| board.is_shown = shows),
        LeaderboardRemoveItem => on!(|board: Leaderboard, index: i32| remove_row(board, index.try_into().ok())),
        LeaderboardRemovePlayerItem => on!(|board: Leaderboard, player: PlayerId| {
            remove_row(board, board.index_of(player))
        }),
        LeaderboardSetItemLabel => on!(|board: Leaderboard, index: i32, label: String| {
            board.row(index).map(|row| row.label = label)
        }),
        LeaderboardSetItemLabelColor => on!(|board: Leaderboard, index: i32, r: i32, g: i32, b: i32, a: i32| {
            board.row(index).map(|row| row.style.label_colour = Some(Colour::new(r, g, b, a)))
        }),
        LeaderboardSetItemValue => on!(|board: Leaderboard, index: i32, value: i32| {
            board.row(index).map(|row| row.value = value)
        }),
        LeaderboardSetItemValueColor => on!(|board: Leaderboard, index: i32, r: i32, g: i32, b: i32, a: i32| {
            board.row(index).map(|row| row.style.value_colour = Some(Colour::new(r, g, b, a)))
        }),
        LeaderboardSetLabel => on!(|board: Leaderboard, title: String| board.title = title),
        LeaderboardSetLabelColor => on!(|board: Leaderboard, r: i32, g: i32, b: i32, a: i32| {
            board.style.label_colour = Some(Colour::new(r, g, b, a))
        }),
        LeaderboardSetSizeByItemCount => on!(|board: Leaderboard, rows: i32| board.height = rows.max(0)),
        LeaderboardSetValueColor => on!(|board: Leaderboard, r: i32, g: i32, b: i32, a: i32| {
            board.style.value_colour = Some(Colour::new(r, g, b, a))
        }),
        LeaderboardSortItemsByLabel => on!(|board: Leaderboard, ascends: bool| {
            sort(board, ascends, |row| row.label.to_ascii_lowercase())
        }),
        LeaderboardSortItemsByPlayer => on!(|board: Leaderboard, ascends: bool| sort(board, ascends, |row| row.player)),
        LeaderboardSortItemsByValue => on!(|board: Leaderboard, ascends: bool| sort(board, ascends, |row| row.value)),
        PlayerSetLeaderboard => assign,
    }
    local {
        LeaderboardSetItemStyle => on!(|board: Leaderboard, index: i32, label: bool, value: bool, icon: bool| {
            board.row(index).map(|row| show_parts(&mut row.style, label, value, icon))
        }),
        LeaderboardSetStyle => on!(|board: Leaderboard, title: bool, labels: bool, values: bool, icons: bool| {
            board.hides_title = !title;
            show_parts(&mut board.style, labels, values, icons)
        }),
    }
}
