-- Given a seed, one wrk thread asks for each seed after it, at the end of the address.
function init(args)
  local seed = tonumber(args[1])
  if seed then
    request = function()
      seed = seed + 1
      return wrk.format(nil, wrk.path .. seed)
    end
  end
end

function done(summary, latency)
  local errors = summary.errors
  print(string.format('{"requests": %d, "rate": %f, "p99": %f, "refused": %d, "broken": %d}',
    summary.requests, summary.requests / summary.duration * 1e6, latency:percentile(99) / 1000,
    errors.status, errors.connect + errors.read + errors.write + errors.timeout))
end
