"""marshmallow schemas that turn a request into the engine's values. They decide no rule."""
