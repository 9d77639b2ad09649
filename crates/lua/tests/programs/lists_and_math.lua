local list = { 1, 2, 3 }
table.insert(list, 4) table.insert(list, 1, 0) table.insert(list, 3, 9)
print(table.concat(list, ","), table.remove(list), table.remove(list, 1), table.concat(list, ",", 2, 3), table.remove({}), table.remove(list, #list + 1))
print(table.pack(1, nil).n, table.unpack({ 1, 2, 3 }, 2)) print(table.unpack({ 1 }, 0, 2))
print(table.concat(table.move({ 1, 2, 3 }, 1, 3, 2), ","), table.concat(table.move({ 1, 2, 3 }, 2, 3, 1), ","), #table.move({ 1, 2 }, 1, 2, 1, {}))
local seed = 7
for _, length in ipairs { 0, 1, 2, 3, 7, 20 } do
    list = {}
    for index = 1, length do seed = seed * 75 % 65537 list[index] = seed % 50 end
    table.sort(list) print(table.concat(list, " "))
    table.sort(list, function(a, b) return a > b end) print(table.concat(list, " "))
end
list = { "pear", "Fig", "apple" }
table.sort(list) print(table.unpack(list))

print(math.floor(-1.5), math.ceil(1.25), math.floor(3), math.abs(-2), math.abs(-2.5), math.max(1, 2.5, 2), math.min(3, 1), math.sqrt(16), math.huge)
print(math.fmod(-7, 3), math.fmod(7.5, 2), math.tointeger(3.0), math.tointeger(3.5), math.type(1), math.type(1.0), math.type("1"), math.ult(1, -1))
print(math.modf(-2.5)) print(math.modf(4)) print(math.modf(1 / 0))
print(("%.4f "):rep(10):format(math.sin(1), math.cos(1), math.tan(1), math.asin(0.5), math.acos(0.5), math.atan(1, -1), math.exp(1), math.log(9), math.rad(90), math.deg(1)))
print(math.log(8, 2), math.log(100, 10))
print(os.date("!%Y-%m-%d %H:%M:%S %a %b %j %x %X %p %%", 1000000000), os.date("!*t", 86400).day, os.difftime(5, 3))
print(os.time { year = 2001, month = 14, day = 0, hour = 1 } - os.time { year = 2002, month = 1, day = 30, hour = 1 })
