// Special effects, and the objects that have id spaces of their own.

function Fleeting takes real lifespan returns texttag
    local texttag tag = CreateTextTag()
    call SetTextTagPermanent(tag, false)
    call SetTextTagLifespan(tag, lifespan)
    return tag
endfunction

function test_an_effect_moves_and_scales_until_destroyed takes nothing returns nothing
    local effect spark = AddSpecialEffect("spark.mdl", 10, 20)
    call Near(BlzGetLocalSpecialEffectY(spark), 20, 0, "created")
    call BlzSetSpecialEffectPosition(spark, 1, 2, 3)
    call BlzSetSpecialEffectScale(spark, 2.5)
    call Near(BlzGetLocalSpecialEffectZ(spark), 3, 0, "moved")
    call Near(BlzGetSpecialEffectScale(spark), 2.5, 0, "scaled")
    call DestroyEffect(spark)
    call Near(BlzGetLocalSpecialEffectX(spark), 0, 0, "gone")
endfunction

function test_an_attached_effect_has_no_position takes nothing returns nothing
    local effect halo = AddSpecialEffectTarget("halo.mdl", Spawn(0, 'hfoo', 300, 300), "overhead")
    call BlzSetSpecialEffectX(halo, 50)
    call Assert(halo != null, "created")
    call Near(BlzGetLocalSpecialEffectX(halo), 0, 0, "unmoved")
endfunction

function test_text_tags_count_down_and_run_out takes nothing returns nothing
    local integer id = 99
    loop
        call Same(GetHandleId(CreateTextTag()), id, "next id")
        exitwhen id == 0
        set id = id - 1
    endloop
    call Same(GetHandleId(CreateTextTag()), 0, "none left")
endfunction

function test_the_last_text_tag_to_go_is_reused_first takes nothing returns nothing
    local texttag late = Fleeting(2)
    local texttag early = Fleeting(1)
    local texttag held = Fleeting(1)
    call SetTextTagSuspended(held, true)
    call Wait(3)
    call Assert(CreateTextTag() == late and CreateTextTag() == early, "expired")
    call Same(GetHandleId(CreateTextTag()), 96, "a suspended tag does not age")
    call DestroyTextTag(held)
    call Assert(CreateTextTag() == held, "destroyed")
endfunction

function test_an_old_text_tag_can_be_given_a_new_life takes nothing returns nothing
    local texttag tag = CreateTextTag()
    call Wait(5)
    call SetTextTagPermanent(tag, false)
    call SetTextTagLifespan(tag, 2)
    call SetTextTagAge(tag, 0)
    call Wait(1)
    call Assert(CreateTextTag() != tag, "still alive")
endfunction

function test_local_objects_take_no_shared_handle takes nothing returns nothing
    local rect area = Rect(0, 0, 1, 1)
    local integer before = GetHandleId(Location(0, 0))
    local image mark = CreateImage("mark.blp", 1, 1, 1, 0, 0, 0, 0, 0, 0, 1)
    call CreateTextTag()
    call AddLightning("CLPB", true, 0, 0, 1, 1)
    call AddWeatherEffect(area, 'RAhr')
    call CreateUbersplat(0, 0, "HLAR", 255, 255, 255, 255, false, false)
    call TerrainDeformCrater(0, 0, 100, 10, 1000, false)
    call Same(GetHandleId(Location(0, 0)), before + 1, "next handle")
    call DestroyImage(mark)
    call Assert(CreateImage("mark.blp", 1, 1, 1, 0, 0, 0, 0, 0, 0, 1) == mark, "an image's id is reused at once")
endfunction

function test_lightning_keeps_its_colour takes nothing returns nothing
    local lightning bolt = AddLightningEx("CLPB", true, 0, 0, 0, 1, 1, 1)
    call Assert(SetLightningColor(bolt, 0.2, 0.4, 0.6, 0.8), "coloured")
    call Near(GetLightningColorR(bolt), 0.2, 0.005, "red")
    call Near(GetLightningColorG(bolt), 0.4, 0.005, "green")
    call Near(GetLightningColorB(bolt), 0.6, 0.005, "blue")
    call Near(GetLightningColorA(bolt), 0.8, 0.005, "alpha")
    call Assert(DestroyLightning(bolt) and not MoveLightning(bolt, true, 0, 0, 1, 1), "gone")
endfunction
