// A thousand units of two armies, in bands that alternate, all in view. They have too much life to fall during the run.

function main takes nothing returns nothing
    local integer array kinds
    local integer count = 0
    local integer side
    local unit soldier
    set kinds[0] = 'hfoo'
    set kinds[1] = 'hrif'
    set kinds[2] = 'hkni'
    set kinds[3] = 'hsor'
    set kinds[4] = 'ogru'
    set kinds[5] = 'ohun'
    set kinds[6] = 'orai'
    set kinds[7] = 'oshm'
    call FogEnable(false)
    call FogMaskEnable(false)
    call SetCameraField(CAMERA_FIELD_TARGET_DISTANCE, 4200, 0)
    loop
        exitwhen count == 1000
        set side = ModuloInteger(count / 200, 2)
        set soldier = CreateUnit(Player(side), kinds[4 * side + ModuloInteger(count, 4)], ModuloInteger(count, 40) * 90 - 1755, count / 40 * 90 - 850, 90)
        call BlzSetUnitMaxHP(soldier, 20000)
        call SetWidgetLife(soldier, 20000)
        call SelectUnit(soldier, side == 0)
        set count = count + 1
    endloop
    set soldier = null
endfunction
