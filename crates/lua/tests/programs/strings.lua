local s = "hello world"
print(s:sub(1, 5), s:sub(-5), s:sub(0), s:sub(8, 3), s:sub(-100, 2), s:sub(20), s:upper(), s:reverse(), s:len(), s:byte(1, 3))
print(string.char(72, 105), ("ab"):rep(3, ","), ("x"):rep(0), ("x"):rep(-1, "y"), string.len(123), ("A"):lower())
print(s:find("wor")) print(s:find("o", 6)) print(s:find(".", 1, true)) print(s:find("(l+)(o)")) print(s:find("", 12)) print(s:find("", 13))
print(s:match("^(%w+) (%w+)$")) print(s:match("()ll()")) print(s:match("^world"), s:match(".-o"), s:match(".*o"), s:match("x?h"))
print(("f(a(b)c)d"):match("%b()"), ("THE (quick) fox"):match("%f[%a]%l+"), ("abab"):match("(ab)%1"), ("a-]^"):match("[]^-]+"), ("a1 "):match("[^%s%d]"))
print(("  trim  "):match("^%s*(.-)%s*$"), ("0x1F"):match("%x+$"), ("a.b"):match("%p"), ("a$b"):match("a$b"), ("key=1"):match("[a-z]+"))
print(s:gsub("o", "0")) print(s:gsub("(%w+)", "<%1>")) print(s:gsub("%w", "%0%0", 3)) print(s:gsub("", "-")) print(s:gsub("^h", "%%"))
print(s:gsub("%w+", { hello = "bye", world = false })) print(s:gsub("()o", function(at) return at end)) print(s:gsub("%w*", "x"))
print(s:gsub("%w*", function() return "y" end)) print(s:gsub("^.", string.upper)) print(s:gsub("l", string.upper, 2))
for key, value in ("a=1, b=2"):gmatch("(%w+)=(%w+)") do print(key, value) end
for word in ("a,,b"):gmatch("[^,]*") do print(word) end
for _, pattern in ipairs { "%", "[a", "(a", "a)", "%b", "%fa", "%1" } do print(pcall(string.find, "a", pattern)) end
print(pcall(string.gsub, "a", "a", "%2")) print(pcall(string.gsub, "a", "a", "%x")) print(pcall(string.gsub, "a", "a", { a = {} }))

print(("%d|%5d|%-5d|%05d|%+d|% d|%.3d|%x|%#X|%o|%c|%%"):format(1, 2, 3, -4, 5, 6, 7, 255, 255, 8, 65))
print(("%f|%.2f|%8.3f|%-8.1f|%08.2f|%e|%.1E|%g|%g|%g|%#g|%.0f|%.3g"):format(1.5, 0.125, 2.5, 2.25, -1.5, 1024, 0.5, 100000, 1e6, 0.5, 1, 2.5, 1234))
print(("%s|%5s|%-5s|%.2s|%s|%s|%q|%q|%a|%.2a|%5s"):format("a", "b", "c", "long", nil, 1.5, 'a"\n\0001\r', 7, 0.75, 3, 1 / 0))
print(("%d"):format(3.0), pcall(string.format, "%y", 1))
print(tonumber("12"), tonumber(" 0x1p4 "), tonumber("1e2"), tonumber("5."), tonumber(".5"), tonumber("1e"), tonumber("inf"), tonumber(""), tonumber("- 1"), tonumber("-0x10"))
print(tonumber("ff", 16), tonumber(" -z ", 36), tonumber("8", 8), tonumber({}), tostring(true), tostring(nil), 100000.0, 0.25)

local function hex(text) return (text:gsub(".", function(byte) return ("%02x"):format(byte:byte()) end)) end
print(hex(string.pack("<i2>i2bBI3", 1, 2, -1, 200, 70000)), hex(string.pack("zs1c4x", "ab", "cd", "e")), hex(string.pack(">fd", 1.5, -2)))
print(hex(string.pack("!4bi4bXi2", 1, 2, 3)), string.packsize("!8bdi2"), hex(string.pack("i8i16", -2, 3)))
print(string.unpack("<i2>I2zs1c2", "\xff\xff\1\2ab\0\2cdef")) print(string.unpack(">f", "..\x3f\xc0\0\0", 3)) print(string.unpack("i8", string.pack("i8", -5)))
print((pcall(string.pack, "b", 200)), (pcall(string.unpack, "i4", "a")), (pcall(string.pack, "i17", 1)), (pcall(string.packsize, "z")))

local text = utf8.char(72, 228, 8364, 66352)
print(#text, utf8.len(text), utf8.codepoint(text, 1, -1)) print(utf8.offset(text, 3), utf8.offset(text, -1), utf8.offset(text, 0, 5), utf8.offset(text, 9))
print(utf8.len("a\xff")) print(text:match(utf8.charpattern, 2), (pcall(utf8.codepoint, "\xc0\x80")))
for at, code in utf8.codes(text) do print(at, code) end
