local worker = coroutine.create(function(a, b)
    local c, d = coroutine.yield(a + b)
    print(pcall(function() return coroutine.yield(c, d) end))
    return "done", coroutine.status(coroutine.running())
end)
print(coroutine.status(worker), coroutine.resume(worker, 1, 2))
print(coroutine.resume(worker, "c", "d"))
print(coroutine.resume(worker, "through", "pcall"))
print(coroutine.status(worker), coroutine.resume(worker))

for value in coroutine.wrap(function() for n = 1, 3 do coroutine.yield(n) end end) do print(value) end

local lazy = setmetatable({}, {
    __index = function(_, key) return coroutine.yield(key) end,
    __lt = function() return coroutine.yield("lt") end,
    __concat = function() return coroutine.yield("concat") end,
})
local ask = coroutine.wrap(function() return lazy.answer + 1, lazy < lazy, "a" .. "b" .. lazy end)
print(ask(), ask(41), ask(nil), ask("!"))

local outer
outer = coroutine.create(function()
    print(coroutine.resume(outer))
    print(coroutine.wrap(function() return coroutine.status(outer), coroutine.isyieldable() end)())
    error({ code = 7 })
end)
local is_fine, problem = coroutine.resume(outer)
print(is_fine, problem.code, coroutine.status(outer))
print(pcall(coroutine.wrap(function() error({}, 0) end)) == false, select(2, pcall(coroutine.wrap(function() error(5) end))))
print(coroutine.wrap(math.max)(1, 3), coroutine.wrap(coroutine.yield)("straight"), type(ask), type(outer))
print(pcall(ask))
