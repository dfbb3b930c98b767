"""gunicorn's own messages, and the application's errors, as JSON lines like ours."""

import logging
from typing import Any

from gunicorn import glogging

from service.logs import JsonFormatter


class Logger(glogging.Logger):  # type: ignore[misc]
    def setup(self, cfg: Any) -> None:
        super().setup(cfg)
        for handler in self.error_log.handlers:
            handler.setFormatter(JsonFormatter())
        logging.getLogger("longgang").handlers = list(self.error_log.handlers)
