// Arithmetic, angles in degrees, percentages and strings.

function RMinBJ takes real a, real b returns real
    if a < b then
        return a
    endif
    return b
endfunction

function RMaxBJ takes real a, real b returns real
    if a < b then
        return b
    endif
    return a
endfunction

function RAbsBJ takes real a returns real
    if a < 0 then
        return -a
    endif
    return a
endfunction

// Zero counts as positive.
function RSignBJ takes real a returns real
    if a < 0 then
        return -1.0
    endif
    return 1.0
endfunction

function IMinBJ takes integer a, integer b returns integer
    if a < b then
        return a
    endif
    return b
endfunction

function IMaxBJ takes integer a, integer b returns integer
    if a < b then
        return b
    endif
    return a
endfunction

function IAbsBJ takes integer a returns integer
    if a < 0 then
        return -a
    endif
    return a
endfunction

// Zero counts as positive.
function ISignBJ takes integer a returns integer
    if a < 0 then
        return -1
    endif
    return 1
endfunction

function muster_ClampInteger takes integer value, integer low, integer high returns integer
    if value < low then
        return low
    elseif value > high then
        return high
    endif
    return value
endfunction

function muster_ClampReal takes real value, real low, real high returns real
    if value < low then
        return low
    elseif value > high then
        return high
    endif
    return value
endfunction

// A negative remainder has the divisor added even when that is negative too: -7 by -3 gives -4.
function ModuloInteger takes integer dividend, integer divisor returns integer
    local integer rest = dividend - dividend / divisor * divisor
    if rest < 0 then
        return rest + divisor
    endif
    return rest
endfunction

function ModuloReal takes real dividend, real divisor returns real
    local real rest = dividend - R2I(dividend / divisor) * divisor
    if rest < 0 then
        return rest + divisor
    endif
    return rest
endfunction

function IntegerTertiaryOp takes boolean flag, integer valueA, integer valueB returns integer
    if flag then
        return valueA
    endif
    return valueB
endfunction

function PercentToInt takes real percentage, integer max returns integer
    return muster_ClampInteger(MathRound(percentage * max * 0.01), 0, max)
endfunction

function PercentTo255 takes real percentage returns integer
    return PercentToInt(percentage, 255)
endfunction

function GetFadeFromSeconds takes real seconds returns integer
    if seconds == 0 then
        return 10000
    endif
    return 128 / R2I(seconds)
endfunction

function GetFadeFromSecondsAsReal takes real seconds returns real
    if seconds == 0 then
        return 10000.0
    endif
    return 128 / seconds
endfunction

function muster_OrEmpty takes string text returns string
    if text == null then
        return ""
    endif
    return text
endfunction
