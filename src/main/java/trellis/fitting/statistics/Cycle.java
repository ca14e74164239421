package trellis.fitting.statistics;

/** A pattern that repeats every {@code period} steps, as a sum of its first few harmonics. */
public record Cycle(double period, int harmonics) {}
