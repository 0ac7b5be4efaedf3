DEMO_READER = "guest"
