// Multiboards. The editor numbers columns and rows from 1, and 0 means all of them.

function CreateMultiboardBJ takes integer cols, integer rows, string title returns multiboard
    local multiboard board = CreateMultiboard()
    call MultiboardSetColumnCount(board, cols)
    call MultiboardSetRowCount(board, rows)
    call MultiboardSetTitleText(board, title)
    call MultiboardDisplay(board, true)
    set bj_lastCreatedMultiboard = board
    return board
endfunction

// How many columns or rows a number selects, out of the total.
function muster_Span takes integer number, integer total returns integer
    if number == 0 then
        return total
    endif
    return IntegerTertiaryOp(number >= 1 and number <= total, 1, 0)
endfunction

function muster_CellCount takes multiboard board, integer col, integer row returns integer
    return muster_Span(col, MultiboardGetColumnCount(board)) * muster_Span(row, MultiboardGetRowCount(board))
endfunction

// The nth selected cell, in reading order. The caller releases it.
function muster_Cell takes multiboard board, integer col, integer row, integer nth returns multiboarditem
    local integer across = muster_Span(col, MultiboardGetColumnCount(board))
    return MultiboardGetItem(board, IMaxBJ(row - 1, 0) + nth / across, IMaxBJ(col - 1, 0) + ModuloInteger(nth, across))
endfunction

function MultiboardSetItemValueBJ takes multiboard mb, integer col, integer row, string val returns nothing
    local integer count = muster_CellCount(mb, col, row)
    local multiboarditem cell
    local integer nth = 0
    loop
        exitwhen nth >= count
        set cell = muster_Cell(mb, col, row, nth)
        call MultiboardSetItemValue(cell, val)
        call MultiboardReleaseItem(cell)
        set nth = nth + 1
    endloop
endfunction

function MultiboardSetItemStyleBJ takes multiboard mb, integer col, integer row, boolean showValue, boolean showIcon returns nothing
    local integer count = muster_CellCount(mb, col, row)
    local multiboarditem cell
    local integer nth = 0
    loop
        exitwhen nth >= count
        set cell = muster_Cell(mb, col, row, nth)
        call MultiboardSetItemStyle(cell, showValue, showIcon)
        call MultiboardReleaseItem(cell)
        set nth = nth + 1
    endloop
endfunction

function MultiboardSetItemIconBJ takes multiboard mb, integer col, integer row, string iconFileName returns nothing
    local integer count = muster_CellCount(mb, col, row)
    local multiboarditem cell
    local integer nth = 0
    loop
        exitwhen nth >= count
        set cell = muster_Cell(mb, col, row, nth)
        call MultiboardSetItemIcon(cell, iconFileName)
        call MultiboardReleaseItem(cell)
        set nth = nth + 1
    endloop
endfunction

function MultiboardSetItemWidthBJ takes multiboard mb, integer col, integer row, real width returns nothing
    local integer count = muster_CellCount(mb, col, row)
    local multiboarditem cell
    local integer nth = 0
    loop
        exitwhen nth >= count
        set cell = muster_Cell(mb, col, row, nth)
        call MultiboardSetItemWidth(cell, width / 100)
        call MultiboardReleaseItem(cell)
        set nth = nth + 1
    endloop
endfunction

function MultiboardSetItemColorBJ takes multiboard mb, integer col, integer row, real red, real green, real blue, real transparency returns nothing
    local integer count = muster_CellCount(mb, col, row)
    local multiboarditem cell
    local integer nth = 0
    loop
        exitwhen nth >= count
        set cell = muster_Cell(mb, col, row, nth)
        call MultiboardSetItemValueColor(cell, PercentTo255(red), PercentTo255(green), PercentTo255(blue), PercentTo255(100 - transparency))
        call MultiboardReleaseItem(cell)
        set nth = nth + 1
    endloop
endfunction
