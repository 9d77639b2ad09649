-- How much of the loop runs depends on the speed of the machine.

function main()
    local hero = CreateUnit(Player(0), FourCC("Hpal"), 0, 0, 0)
    TimerStart(CreateTimer(), 0.5, false, function()
        local started = os.clock()
        for x = 1, 200 do
            SetUnitX(hero, x) -- FINDING desync
            if os.clock() - started > 0.002 then break end
        end
    end)
end
