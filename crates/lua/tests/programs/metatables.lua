local meta = {}
for _, name in ipairs { "add", "sub", "mul", "div", "mod", "pow", "idiv", "band", "bor", "bxor", "shl", "shr", "concat" } do
    meta["__" .. name] = function(left, right) return name .. "(" .. type(left) .. "," .. type(right) .. ")" end
end
meta.__unm, meta.__bnot, meta.__len = function() return "unm" end, function() return "bnot" end, function() return 42 end
meta.__call = function(_, ...) return "called", ... end
meta.__tostring = function() return "shown" end
local x = setmetatable({}, meta)
print(x + 1, 1 + x, x - 1, 2 * x, x * 0.5, 0.5 + x, x / x, x % 2, 2 ^ x, x // 1)
print(x & 1, 1 | x, x ~ x, x << 1, 1.5 >> x, -x, ~x, #x, x(1, 2))
print(x .. "a", "a" .. x, "a" .. "b" .. x .. "c" .. 1, tostring(x), ("%s|%7s"):format(x, x), pcall(x, 3))

local ordered = { __lt = function(a, b) return (tonumber(a) or a.rank) < (tonumber(b) or b.rank) end }
ordered.__eq = function(a, b) return a.rank == b.rank and "truthy" end
local function ranked(rank) return setmetatable({ rank = rank }, ordered) end
local low, high = ranked(1), ranked(2)
print(low < high, low > high, low <= high, low >= high, low < 2, low > 2, 0 < low, low == ranked(1), low ~= high, rawequal(low, ranked(1)))
print(math.max(low, high).rank, math.min(high, low).rank)

local class = { name = "root" }
function class:greet(who) return self.name .. " greets " .. who end
for _ = 1, 12 do class = setmetatable({}, { __index = class }) end
print(class:greet("you"), class.missing, rawget(class, "name"))

local store, log = { "a", "b", "c" }, {}
local proxy = setmetatable({}, {
    __index = function(_, key) return store[key] end,
    __newindex = function(_, key, value) log[#log + 1] = key store[key] = value end,
    __len = function() return #store end,
    __pairs = function() return next, store, nil end,
})
table.insert(proxy, "d")
table.insert(proxy, 1, "z")
print(table.remove(proxy, 2), table.concat(proxy, "-"), table.unpack(proxy))
print(table.concat(log, " "), rawlen(proxy))
table.sort(proxy)
for index, value in ipairs(proxy) do print(index, value) end
for index, value in pairs(proxy) do print(index, value) end
local forwarded = setmetatable({ own = 1 }, { __newindex = store })
forwarded.own, forwarded.other = 2, 3
print(forwarded.own, forwarded.other, store.other)

local locked = setmetatable({}, { __metatable = "locked" })
print(getmetatable(locked), pcall(setmetatable, locked, {}))
print(getmetatable("").__index == string, ("x"):rep(2), getmetatable(1))
