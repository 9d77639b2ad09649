// Heron Mere. The share described is the south-west player's.

function PlaceMines takes nothing returns nothing
    call Mine(-40, -33, 12500)

    // The natural expansion, below the east ramp.
    call Mine(-2, -43, 12500)
    call Camp(-2, -39, 90)
    call Carrier('nogm', ITEM_TYPE_PERMANENT, 3)
    call Creep('nogr')
    call Carrier('nftt', ITEM_TYPE_POWERUP, 1)
    call Creep('nfsp')

    // The far one, on a hill as distant from either start.
    call Mine(-43, 40, 15000)
    call Camp(-39, 38, 315)
    call Carrier('nogl', ITEM_TYPE_PERMANENT, 5)
    call Carrier('nomg', ITEM_TYPE_POWERUP, 2)
    call Creep('nogm')
    call Creep('nftb')
    call Creep('nfsh')
endfunction

function PlaceShops takes nothing returns nothing
    call Landmark('ngme', -44, 1)
    call Camp(-40.5, 1, 0)
    call Carrier('nwzg', ITEM_TYPE_CHARGED, 3)
    call Creep('nass')
    call Carrier('nrog', ITEM_TYPE_POWERUP, 1)

    call Landmark('nmer', 19, -42)
    call Camp(19, -38.5, 90)
    call Carrier('ngnv', ITEM_TYPE_PERMANENT, 2)
    call Creep('ngnb')
    call Carrier('ngnw', ITEM_TYPE_POWERUP, 1)

    call Landmark('ngad', -44, 18)
    call Camp(-40.5, 18, 0)
    call Carrier('ngst', ITEM_TYPE_PERMANENT, 3)
    call Creep('nkog')
    call Carrier('nkot', ITEM_TYPE_POWERUP, 1)
    call Creep('ngrk')

    call Landmark('nfoh', -17, 17)
    call Camp(-19.5, 19.5, 135)
    call Carrier('nggr', ITEM_TYPE_PERMANENT, 4)
    call Carrier('ngst', ITEM_TYPE_CHARGED, 4)
    call Creep('nfsh')
    call Creep('nftb')
endfunction

function PlaceEasyCamps takes nothing returns nothing
    call Camp(-42, -10, 0)
    call Carrier('ngnb', ITEM_TYPE_PERMANENT, 1)
    call Creep('ngno')
    call Creep('ngno')

    call Camp(-1, -19, 270)
    call Carrier('nmrm', ITEM_TYPE_CHARGED, 2)
    call Creep('nmrr')
    call Creep('nmrl')

    call Camp(-21, -2, 200)
    call Carrier('nftt', ITEM_TYPE_PERMANENT, 1)
    call Carrier('nftr', ITEM_TYPE_POWERUP, 1)
    call Creep('nfsp')
endfunction

function PlaceShare takes integer turned returns nothing
    set quarters = turned
    call PlaceMines()
    call PlaceShops()
    call PlaceEasyCamps()
    call Landmark('nshe', -28, -9)
    call Landmark('nshe', 9, -31)
    call Landmark('nfro', -11, -11)
endfunction

function main takes nothing returns nothing
    call OpenLand(50)
    call Landmark('ntav', 0, 0)
    call PlaceShare(0)
    call PlaceShare(2)
    call BeginMelee()
endfunction

function config takes nothing returns nothing
    call SetMapName("Heron Mere")
    call ConfigureMelee(2, -34, -32)
endfunction
