-- wrk script: POST each line of a file once, from a given line on, and report as JSON.
local bodies, sent = {}, 0
local threads = {}

function setup(thread)
  table.insert(threads, thread)
end

function init(args)
  local skip, headers = tonumber(args[2]), { ["Content-Type"] = "application/json" }
  for line in io.lines(args[1]) do
    skip = skip - 1
    if skip < 0 then
      table.insert(bodies, wrk.format("POST", nil, headers, line))
    end
  end
  used, repeated = 0, 0
end

function request()
  sent = sent + 1
  used, repeated = sent, math.max(0, sent - #bodies)
  return bodies[(sent - 1) % #bodies + 1]
end

function done(summary, latency)
  local e = summary.errors
  io.write(string.format(
    '\n{"rate": %f, "median": %d, "p99": %d, "failed": %d, "used": %d, "repeated": %d}\n',
    summary.requests / summary.duration * 1e6, latency:percentile(50), latency:percentile(99),
    e.connect + e.read + e.write + e.status + e.timeout,
    threads[1]:get("used"), threads[1]:get("repeated")))
end
