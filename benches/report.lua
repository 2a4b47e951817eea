-- Ends a wrk run with one line: requests, requests a second, p99 in microseconds, and failures.
function done(summary, latency)
  local errors = summary.errors
  local failures = errors.connect + errors.read + errors.write + errors.status + errors.timeout
  local rate = summary.requests / summary.duration * 1e6
  print(string.format("%d %.0f %d %d", summary.requests, rate, latency:percentile(99), failures))
end
