-- Has one wrk thread ask for each seed once, counting up from the argument.
local seed

function init(args)
  seed = tonumber(args[1])
end

function request()
  seed = seed + 1
  return wrk.format(nil, "/manual/" .. seed)
end
