// Weighted random choices and item drops. The id -1 stands for "nothing".

function RandomDistReset takes nothing returns nothing
    set bj_randDistCount = 0
endfunction

function RandomDistAddItem takes integer inID, integer inChance returns nothing
    local integer entry = bj_randDistCount
    set bj_randDistCount = entry + 1
    set bj_randDistID[entry] = inID
    set bj_randDistChance[entry] = inChance
endfunction

function RandomDistChoose takes nothing returns integer
    local integer total = 0
    local integer ticket
    local integer entry = 0
    loop
        exitwhen entry >= bj_randDistCount
        set total = total + bj_randDistChance[entry]
        set entry = entry + 1
    endloop
    if total <= 0 then
        return -1
    endif
    set ticket = GetRandomInt(1, total)
    set entry = 0
    loop
        exitwhen entry >= bj_randDistCount
        set ticket = ticket - bj_randDistChance[entry]
        if ticket <= 0 then
            return bj_randDistID[entry]
        endif
        set entry = entry + 1
    endloop
    return -1
endfunction

function WidgetDropItem takes widget inWidget, integer inItemID returns item
    local real scatter = 32
    if inItemID == -1 then
        return null
    endif
    return CreateItem(inItemID, GetWidgetX(inWidget) + GetRandomReal(-scatter, scatter), GetWidgetY(inWidget) + GetRandomReal(-scatter, scatter))
endfunction

function UnitDropItem takes unit inUnit, integer inItemID returns item
    local item dropped = WidgetDropItem(inUnit, inItemID)
    if dropped != null then
        call SetItemDropID(dropped, GetUnitTypeId(inUnit))
        call UpdateStockAvailability(dropped)
    endif
    return dropped
endfunction
