app_name = "game"
urlpatterns = []
