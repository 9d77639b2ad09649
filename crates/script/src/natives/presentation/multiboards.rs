//! Multiboards.

use super::shorthand::*;

fn destroy_board(env: &mut Env, board: Handle<Multiboard>) {
    env.destroy(board);
    env.scripts.presentation.boards.shown_multiboard.take_if(|shown| *shown == board.word());
}

fn refer_to_cell(
    env: &mut Env,
    board: Handle<Multiboard>,
    Cosmetic(row): Cosmetic<i32>,
    Cosmetic(column): Cosmetic<i32>,
) -> Handle<CellReference> {
    env.create(CellReference { board, row, column })
}

/// A native that changes the cell behind a `multiboarditem`.
macro_rules! one_cell {
    (|$cell:ident $(, $argument:ident: $type:ty)*| $change:expr) => {
        |env: &mut Env, reference: Handle<CellReference> $(, $argument: $type)*| {
            let CellReference { board, row, column } = *env.get(reference)?;
            env.get_mut(board)?.cell_mut(row, column).map(|$cell| $change)
        }
    };
}

natives! {
    pure {
        IsMultiboardDisplayed => with!(|boards, board: Handle<Multiboard>| boards.shown_multiboard == Some(board.word())),
        IsMultiboardMinimized => on!(|board: Multiboard| board.is_minimised),
        MultiboardGetColumnCount => on!(|board: Multiboard| board.columns()),
        MultiboardGetRowCount => on!(|board: Multiboard| board.rows()),
        MultiboardGetTitleText => on!(|board: Multiboard| board.title.clone()),
    }
    shared {
        CreateMultiboard => |env: &mut Env| env.create(Multiboard::default()),
        DestroyMultiboard => destroy_board,
        MultiboardGetItem => refer_to_cell,
        MultiboardReleaseItem => destroy::<CellReference>,
    }
    private {
        MultiboardClear => on!(|board: Multiboard| board.clear()),
        // As in the original, hiding any board hides the one that is shown.
        MultiboardDisplay => with!(|boards, board: Handle<Multiboard>, shows: bool| {
            boards.shown_multiboard = shows.then_some(board.word())
        }),
        MultiboardMinimize => on!(|board: Multiboard, minimises: bool| board.is_minimised = minimises),
        MultiboardSetColumnCount => on!(|board: Multiboard, columns: i32| board.resize(board.rows(), columns)),
        MultiboardSetItemIcon => one_cell!(|cell, file: String| cell.icon = file),
        MultiboardSetItemStyle => one_cell!(|cell, text: bool, icon: bool| {
            (cell.hides_text, cell.hides_icon) = (!text, !icon)
        }),
        MultiboardSetItemValue => one_cell!(|cell, text: String| cell.text = text),
        MultiboardSetItemValueColor => one_cell!(|cell, r: i32, g: i32, b: i32, a: i32| {
            cell.colour = Some(Colour::new(r, g, b, a))
        }),
        MultiboardSetItemWidth => one_cell!(|cell, width: f32| cell.width = Some(width)),
        MultiboardSetItemsIcon => on!(|board: Multiboard, file: String| {
            board.change_all(|cell| cell.icon.clone_from(&file))
        }),
        MultiboardSetItemsStyle => on!(|board: Multiboard, text: bool, icon: bool| {
            board.change_all(|cell| (cell.hides_text, cell.hides_icon) = (!text, !icon))
        }),
        MultiboardSetItemsValue => on!(|board: Multiboard, text: String| {
            board.change_all(|cell| cell.text.clone_from(&text))
        }),
        MultiboardSetItemsValueColor => on!(|board: Multiboard, r: i32, g: i32, b: i32, a: i32| {
            board.change_all(|cell| cell.colour = Some(Colour::new(r, g, b, a)))
        }),
        MultiboardSetItemsWidth => on!(|board: Multiboard, width: f32| board.change_all(|cell| cell.width = Some(width))),
        MultiboardSetRowCount => on!(|board: Multiboard, rows: i32| board.resize(rows, board.columns())),
        MultiboardSetTitleText => on!(|board: Multiboard, title: String| board.title = title),
        MultiboardSetTitleTextColor => on!(|board: Multiboard, r: i32, g: i32, b: i32, a: i32| {
            board.title_colour = Some(Colour::new(r, g, b, a))
        }),
        MultiboardSuppressDisplay => with!(|boards, hides: bool| boards.hides_multiboards = hides),
    }
}
