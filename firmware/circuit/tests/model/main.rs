//! The electrical model, through its public interface. Expected values come from ngspice or from
//! hand calculation.

mod coils;
mod consequences;
mod job;
mod jobs;
mod judge_against_solver;
mod judging;
mod kinds;
mod meter_cases;
mod netlist;
mod phasors;
mod power_jobs;
mod properties;
mod random;
mod solver;
