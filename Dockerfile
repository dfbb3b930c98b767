ARG BASE=python:3.11-slim
FROM ${BASE}

ENV PATH=/opt/venv/bin:$PATH \
    PYTHONDONTWRITEBYTECODE=1 \
    LONGGANG_HOST=0.0.0.0 \
    PORT=8000
WORKDIR /opt/longgang

COPY requirements.txt ./
RUN python3 -m venv /opt/venv \
    && pip install --no-cache-dir --only-binary :all: -r requirements.txt \
    && pip uninstall --yes pip setuptools

COPY app.py openapi.yaml ./
COPY longgang longgang/
COPY operations operations/
COPY schemas schemas/
COPY scoring scoring/
COPY service service/
COPY web web/
RUN python -m compileall -q . && chmod -R a+rX .

USER 10001:10001
EXPOSE 8000
HEALTHCHECK --interval=30s --timeout=5s --start-period=10s \
    CMD ["python", "-m", "longgang.health"]
ENTRYPOINT ["python", "-m", "longgang"]
CMD ["serve"]
