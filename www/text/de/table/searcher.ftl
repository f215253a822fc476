error-worker-not-started-search = Sein Hintergrund-Thread ließ sich nicht starten. Vielleicht verbietet das diese Seite oder der Browser.
error-worker-failed-search = Sein Hintergrund-Thread ist ausgefallen.
error-worker-silent = Sein Hintergrund-Thread antwortet nicht mehr.
