-- The parts of the standard library that call back into Lua. Being Lua, they can yield, sleep and be saved.

---@type table<string, function> Builtins hand calls over to the functions stored here.
local internal = ...
local error, load, rawequal, select, tonumber, tostring, type = error, load, rawequal, select, tonumber, tostring, type
local concat, pack, unpack = table.concat, table.pack, table.unpack
local byte, format, sub = string.byte, string.format, string.sub
local codepoint, tointeger, match_from = utf8.codepoint, math.tointeger, internal.match_from

_VERSION = "Lua 5.3"
math.huge, math.pi = 1 / 0, 3.14159265358979
math.maxinteger, math.mininteger = 0x7fffffff, 0x80000000
utf8.charpattern = "[\0-\x7F\xC2-\xF4][\x80-\xBF]*"

---@type fun(position: integer, name: string, problem: string)
local function refuse(position, name, problem)
    error("bad argument #" .. position .. " to '" .. name .. "' (" .. problem .. ")")
end

---@type fun(value: any, kind: string, position: integer, name: string)
local function expect(value, kind, position, name)
    if type(value) ~= kind then refuse(position, name, kind .. " expected, got " .. type(value)) end
end

---@type fun(value: any, position: integer, name: string): integer
local function integer(value, position, name)
    expect(tonumber(value) or value, "number", position, name)
    return tointeger(value) or refuse(position, name, "number has no integer representation")
end

---@type fun(value: any, position: integer, name: string): string
local function text(value, position, name)
    if type(value) == "number" then return value .. "" end
    expect(value, "string", position, name)
    return value
end

---@type fun(...: any): any
function internal.join(...)
    local parts = pack(...)
    local joined = parts[parts.n]
    for index = parts.n - 1, 1, -1 do joined = parts[index] .. joined end
    return joined
end

---@type fun(list: any, index: integer): integer?, any
function internal.inherited_item(list, index)
    local item = list[index + 1]
    if item == nil then return nil end
    return index + 1, item
end

---@type fun(read: function, name: string?, mode: string?, ...: any): function?, string?
function internal.load_pieces(read, name, mode, ...)
    local pieces = {}
    while true do
        local has_read, piece = internal.pcall(read)
        if not has_read then return nil, piece end
        if piece == nil or piece == "" then return load(concat(pieces), name or "=(load)", mode, ...) end
        if type(piece) ~= "string" then return nil, "reader function must return a string" end
        pieces[#pieces + 1] = piece
    end
end
internal.pcall = pcall

---@type fun(best: any, ...: any): any
function internal.max(best, ...)
    local others = pack(...)
    for index = 1, others.n do
        if best < others[index] then best = others[index] end
    end
    return best
end

---@type fun(best: any, ...: any): any
function internal.min(best, ...)
    local others = pack(...)
    for index = 1, others.n do
        if others[index] < best then best = others[index] end
    end
    return best
end

---@type fun(template: string, ...: any): string
function internal.format(template, ...)
    local values = pack(...)
    for index = 1, values.n do
        if type(values[index]) == "table" then values[index] = text(tostring(values[index]), index + 1, "format") end
    end
    return format(template, unpack(values, 1, values.n))
end

---@type fun(replacement: table|function, first: integer?, last: integer?, ...: any): integer?, integer?, any
local function replace(replacement, first, last, ...)
    if not first then return end
    if type(replacement) == "table" then return first, last, replacement[...] end
    return first, last, (replacement(...))
end

---@type fun(subject: string, pattern: string, replacement: table|function, most: integer?): string, integer
function internal.gsub(subject, pattern, replacement, most)
    local pieces, count, previous = {}, 0, nil
    most = most and tointeger(most)
    while not most or count < most do
        local first, last, piece = replace(replacement, match_from(subject, pattern, previous, true))
        if not first then break end
        if piece and type(piece) ~= "string" and type(piece) ~= "number" then
            error("invalid replacement value (a " .. type(piece) .. ")")
        end
        pieces[2 * count + 1] = sub(subject, (previous or 0) + 1, first - 1)
        pieces[2 * count + 2] = piece or sub(subject, first, last)
        count, previous = count + 1, last
    end
    pieces[2 * count + 1] = sub(subject, (previous or 0) + 1)
    return concat(pieces), count
end

---@type fun(subject: string, pattern: string): function
function string.gmatch(subject, pattern)
    subject, pattern = text(subject, 1, "gmatch"), text(pattern, 2, "gmatch")
    local previous
    ---@type fun(first: integer?, last: integer?, ...: any): ...
    local function captures(first, last, ...)
        previous = last or previous
        return ...
    end
    return function() return captures(match_from(subject, pattern, previous)) end
end

---@type fun(subject: string, previous: integer): integer?, integer?
local function next_code(subject, previous)
    local at = previous + 1
    if previous > 0 then
        local code = codepoint(subject, previous)
        at = previous + (code < 0x80 and 1 or code < 0x800 and 2 or code < 0x10000 and 3 or 4)
    end
    if byte(subject, at) then return at, codepoint(subject, at) end
end

---@type fun(subject: string): function, string, integer
function utf8.codes(subject)
    return next_code, text(subject, 1, "codes"), 0
end

---@type fun(list: table, first: integer, last: integer, to: integer, target: table?): table
local function move(list, first, last, to, target)
    if target == nil then target = list end
    expect(list, "table", 1, "move")
    first, last, to = integer(first, 2, "move"), integer(last, 3, "move"), integer(to, 4, "move")
    expect(target, "table", 5, "move")
    if last < first then return target end
    if last - first + 1 <= 0 then refuse(3, "move", "too many elements to move") end
    if to + (last - first) < to then refuse(4, "move", "destination wrap around") end
    if to > first and to <= last and rawequal(list, target) then
        for offset = last - first, 0, -1 do target[to + offset] = list[first + offset] end
    else
        for offset = 0, last - first do target[to + offset] = list[first + offset] end
    end
    return target
end
table.move = move

---@type fun(list: table, separator: string?, first: integer?, last: integer?): string
function internal.concat(list, separator, first, last)
    first, last = integer(first or 1, 3, "concat"), integer(last or #list, 4, "concat")
    return concat(move(list, first, last, first, {}), separator, first, last)
end

---@type fun(list: table, first: integer?, last: integer?): ...
function internal.unpack(list, first, last)
    first, last = integer(first or 1, 2, "unpack"), integer(last or #list, 3, "unpack")
    if last + 0.0 - first >= 1000000 then error("too many results to unpack") end
    return unpack(move(list, first, last, first, {}), first, last)
end

---@type fun(list: table, ...: any)
function internal.insert(list, ...)
    local count, length = select("#", ...), #list
    local position, value = length + 1, ...
    if count == 2 then
        position, value = integer((...), 2, "insert"), select(2, ...)
        if position < 1 or position > length + 1 then refuse(2, "insert", "position out of bounds") end
        move(list, position, length, position + 1)
    elseif count ~= 1 then
        error("wrong number of arguments to 'insert'")
    end
    list[position] = value
end

---@type fun(list: table, position: integer?): any
function internal.remove(list, position)
    local length = #list
    position = integer(position or length, 2, "remove")
    if position ~= length and (position < 1 or position > length + 1) then
        refuse(2, "remove", "position out of bounds")
    end
    local removed = list[position]
    move(list, position + 1, length, position)
    list[position < length and length or position] = nil
    return removed
end

---@type fun(left: any, right: any): boolean
local function ascending(left, right) return left < right end

-- A merge sort: it is stable, and it ends whatever the order function answers.
---@type fun(list: table, precedes: function?)
function table.sort(list, precedes)
    expect(list, "table", 1, "sort")
    if precedes == nil then precedes = ascending end
    expect(precedes, "function", 2, "sort")
    local length = #list
    local from, into, width = move(list, 1, length, 1, {}), {}, 1
    while width < length do
        for start = 1, length, 2 * width do
            local left, right = start, start + width
            local left_end, right_end = right - 1, right + width - 1
            if right_end > length then right_end = length end
            for at = start, right_end do
                if right <= right_end and (left > left_end or precedes(from[right], from[left])) then
                    into[at] = from[right]
                    right = right + 1
                else
                    into[at] = from[left]
                    left = left + 1
                end
            end
        end
        from, into, width = into, from, 2 * width
    end
    move(from, 1, length, 1, list)
end
