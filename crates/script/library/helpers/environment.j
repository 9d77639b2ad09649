// The time of day, fog of war, terrain and weather.

function CreateFogModifierRectBJ takes boolean enabled, player whichPlayer, fogstate whichFogState, rect r returns fogmodifier
    local fogmodifier created = CreateFogModifierRectSimple(whichPlayer, whichFogState, r, false)
    if enabled then
        call FogModifierStart(created)
    endif
    return created
endfunction

function CreateFogModifierRadiusLocBJ takes boolean enabled, player whichPlayer, fogstate whichFogState, location center, real radius returns fogmodifier
    local fogmodifier created = CreateFogModifierRadiusLocSimple(whichPlayer, whichFogState, center, radius, false)
    if enabled then
        call FogModifierStart(created)
    endif
    return created
endfunction

function TerrainDeformationRippleBJ takes real duration, boolean limitNeg, location where, real startRadius, real endRadius, real depth, real wavePeriod, real waveWidth returns terraindeformation
    local real wavesAcross
    local real wavesOverTime
    if endRadius <= 0 or waveWidth <= 0 or wavePeriod <= 0 then
        return null
    endif
    set wavesAcross = 2 * endRadius / waveWidth
    set wavesOverTime = 2 * duration / wavePeriod
    set bj_lastCreatedTerrainDeformation = TerrainDeformRipple(GetLocationX(where), GetLocationY(where), endRadius, depth, muster_Milliseconds(duration), 1, wavesAcross, wavesOverTime, startRadius / endRadius, limitNeg)
    return bj_lastCreatedTerrainDeformation
endfunction

function TerrainDeformationWaveBJ takes real duration, location source, location target, real radius, real depth, real trailDelay returns terraindeformation
    local real dx = GetLocationX(target) - GetLocationX(source)
    local real dy = GetLocationY(target) - GetLocationY(source)
    local real span = muster_Length(dx, dy)
    if span == 0 or duration <= 0 then
        return null
    endif
    set bj_lastCreatedTerrainDeformation = TerrainDeformWave(GetLocationX(source), GetLocationY(source), dx / span, dy / span, span, span / duration, radius, depth, muster_Milliseconds(trailDelay), 1)
    return bj_lastCreatedTerrainDeformation
endfunction
