print(1 + 2, 7 // 2, -7 // 2, 7 % -3, -7 % 3, 7.5 // 2, -7.5 % 2, 2 ^ 10, 7 / 2, 1e3, -0.0, 0x10, 0x.8p1, 3 | 4, 5 ~ 1, 6 & 3, 1 << 4, 256 >> 4)
local a, b, zero = 7, 2, 0
print(a // b, a % b, a / b, a ^ b, -a, a .. b, a & b, a < b, a >= b, 1 + a, 2 * a, 1.5 * a, a + 0.5, a - 1, 10 - a, a % 4, a == 7.0)
print("10" + 1, "3" * "4", "0x10" + 0, "6" & 3, 10 .. 20, 1.5 .. "", a / zero, -a / zero, "a" < "b", "a" <= "a", "Z" < "a", "" < "a")
print(nil and 1, false or nil, 1 and 2, nil or "x", not nil, not 0, a > b and "yes" or "no", a < b and "yes" or "no", (a and nil) == nil)
a, b = b, a
print(a, b)
local t, i = {}, 1
i, t[i] = i + 1, "first"
print(i, t[1], t[2])
a = b and a
t = { t, t }
print(a, #t, t[1][1])

local function many(...) return ... end
local function count(...) return select("#", ...) end
print(many(1, 2, 3), many(4, 5, 6))
print((many(1, 2)), count(), count(nil), count(many()), count(many(nil, nil)), count((many())), select(-1, 1, 2, 3), select(2, "a", "b"))
local function fixed(x, y, ...) local p, q = ... return x, y, p, q, #{ ... } end
print(fixed(1))
print(fixed(1, 2, 3, 4, 5))
print(#{ many(1, 2), many(1, 2) }, #{ 1, nil, 3 }, #{ n = 1 }, #{ 1, 2, nil }, ({ [1] = "key", "item" })[1], ({ 1, x = 2, 3; 4 })[3])
local long = load("return {" .. ("7,"):rep(130) .. "...}")(8, 9)
print(#long, long[130], long[132])

local counters = {}
for n = 1, 3 do
    local total = n * 10
    counters[n] = function() total = total + n return total end
end
print(counters[1](), counters[1](), counters[2](), counters[3]())
local function shared()
    local value = 0
    return function() value = value + 1 end, function() return function() return value end end
end
local bump, reader = shared()
bump() bump()
print(reader()())
local function factorial(n) return n < 2 and 1 or n * factorial(n - 1) end
local function countdown(n) if n == 0 then return "landed" end return countdown(n - 1) end
print(factorial(10), countdown(5000))
local function replaced() return replaced end
local original = replaced
replaced = "other"
print(original())

local seen = {}
for n = 10, 1, -3 do seen[#seen + 1] = n end
for n = 1, 2, 0.5 do seen[#seen + 1] = n end
for n = 1, 2.9 do seen[#seen + 1] = n n = 50 end
for _ = 1, 0 do seen[#seen + 1] = "never" end
for n = 1, math.huge do if n > 2 then break end seen[#seen + 1] = n end
print(table.concat(seen, " "))
local n = 0
repeat local done = n > 2 n = n + 1 until done
while n < 10 and n ~= 7 do n = n + 1 end
print(n)
seen = {}
for x = 1, 3 do
    for y = 1, 3 do
        if y == 2 then goto continue end
        if x == 3 then goto finished end
        local pair = x .. y
        seen[#seen + 1] = function() return pair end
        ::continue::
    end
end
::finished::
do
    local k = 0
    ::again::
    local mine = k
    seen[#seen + 1] = function() mine = mine + 1 return mine end
    k = k + 1
    if k < 2 then goto again end
end
for index, get in ipairs(seen) do seen[index] = get() end
print(table.concat(seen, " "))
for x, y, z in function(_, last) if last < 2 then return last + 1, "y" end end, nil, 0 do print(x, y, z) end

t = { 10, 20, 30, [2.0 ^ 2] = 40, [0.5] = "half", [true] = "yes" }
print(t[4], t[1.0], t[0.5], t[true], t[nil], #t)
for key in pairs(t) do t[key] = nil end
print(next(t), #t)
local queue, head = {}, 1
for tail = 1, 5000 do
    queue[tail] = tail
    if tail > 3 then queue[head] = nil head = head + 1 end
end
n = 0
for _, value in pairs(queue) do n = n + value end
print(n, queue[4998])
t = {}
for index = 20, 1, -1 do t[index] = index end
print(#t)

print("\65\x42\u{43}\z
       D\
E", [[
long]], [==[a]]b]==], #"\u{20AC}\0") --[[ a
comment ]] print("after")
do
    local _ENV = { print = print, hidden = "inner" }
    print(hidden, type)
end
print(load("_ENV = { x = 5 } return x")(), load("return x", "chunk", "t", { x = 6 })(), _VERSION, _G._G == _G)
local pieces = { "return ", "4", "2" }
print(load(function() return table.remove(pieces, 1) end)())
