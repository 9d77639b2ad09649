// Rimewatch. The share described is the south-west player's.

function PlaceMines takes nothing returns nothing
    call Mine(-54, -48, 12500)

    // The natural expansion, below the east ramp.
    call Mine(-19, -57, 12500)
    call Camp(-19, -53, 90)
    call Carrier('nsqt', ITEM_TYPE_PERMANENT, 3)
    call Creep('nwwf')
    call Carrier('nitt', ITEM_TYPE_POWERUP, 1)
    call Creep('nitp')

    // The far one, across a ford between two neighbours.
    call Mine(4, -60, 15000)
    call Camp(4, -56, 90)
    call Carrier('nwns', ITEM_TYPE_PERMANENT, 5)
    call Carrier('nwnr', ITEM_TYPE_POWERUP, 2)
    call Creep('nwen')
    call Creep('nits')
endfunction

function PlaceShops takes nothing returns nothing
    call Landmark('ntav', -24, -24)

    call Landmark('nmr3', -52, -21)
    call Camp(-48.5, -21, 0)
    call Carrier('ntkt', ITEM_TYPE_PERMANENT, 2)
    call Creep('nwwg')
    call Carrier('ntkf', ITEM_TYPE_POWERUP, 1)

    call Landmark('ngme', -10, -24)
    call Camp(-10, -27.5, 270)
    call Carrier('nwzg', ITEM_TYPE_CHARGED, 3)
    call Creep('nass')
    call Carrier('nrog', ITEM_TYPE_POWERUP, 1)

    call Landmark('ngad', 10, -24)
    call Camp(10, -27.5, 270)
    call Carrier('ngst', ITEM_TYPE_PERMANENT, 3)
    call Creep('nkog')
    call Carrier('nkot', ITEM_TYPE_POWERUP, 1)
    call Creep('ngrk')
endfunction

function PlaceEasyCamps takes nothing returns nothing
    call Camp(-18, -32, 270)
    call Carrier('nkot', ITEM_TYPE_PERMANENT, 1)
    call Creep('nkob')
    call Creep('nkob')

    call Camp(-32, -18, 180)
    call Carrier('nitt', ITEM_TYPE_CHARGED, 2)
    call Carrier('nitr', ITEM_TYPE_POWERUP, 1)
    call Creep('nitp')
endfunction

function PlaceSummit takes nothing returns nothing
    call Landmark('nfoh', 0, 0)
    loop
        call Camp(-3, -3, 225)
        call Carrier('ngst', ITEM_TYPE_CHARGED, 4)
        set quarters = quarters + 1
        exitwhen quarters == 4
    endloop
endfunction

function main takes nothing returns nothing
    call OpenLand(66)
    set quarters = 0
    call PlaceSummit()
    set quarters = 0
    loop
        call PlaceMines()
        call PlaceShops()
        call PlaceEasyCamps()
        call Landmark('nder', -8, -38)
        set quarters = quarters + 1
        exitwhen quarters == 4
    endloop
    call BeginMelee()
endfunction

function config takes nothing returns nothing
    call SetMapName("Rimewatch")
    call ConfigureMelee(4, -48, -47)
endfunction
