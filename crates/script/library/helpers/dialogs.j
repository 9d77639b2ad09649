// Dialogs and timer windows.

function CreateTimerDialogBJ takes timer t, string title returns timerdialog
    local timerdialog window = CreateTimerDialog(t)
    call TimerDialogSetTitle(window, title)
    call TimerDialogDisplay(window, true)
    set bj_lastCreatedTimerDialog = window
    return window
endfunction
