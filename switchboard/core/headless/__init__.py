"""The rules of headless turns: ranking, retries and outcomes."""
