"""Times the whole product beside a direct connection and two peers. See docs/performance.md."""
