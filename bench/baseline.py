"""The yardstick for `bench.load`: a bare Flask route that parses JSON and echoes it."""

from flask import Flask, Response, jsonify, request

app = Flask(__name__)


@app.post("/v1/score")
@app.post("/v1/settle")
@app.post("/v1/advice")
def echo() -> Response:
    return jsonify(request.get_json())
