interface Window {
  probe: import("./probe.mjs").Probe;
}
