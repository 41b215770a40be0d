"""Tests the package on an emulated arm64 machine. Start it with deploy/rig/run."""
