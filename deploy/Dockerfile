# From the project's root: docker build -f deploy/Dockerfile -t rsecampaign .
FROM python:3.13-slim

RUN --mount=type=bind,target=/source pip install --no-cache-dir /source \
    && useradd --system --uid 1936 rsecampaign \
    && install -d -o rsecampaign -m 700 /data

USER rsecampaign
ENV RSE_DATA_DIR=/data
VOLUME /data
EXPOSE 8000
HEALTHCHECK --start-period=60s CMD ["python", "-c", "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/healthz')"]
ENTRYPOINT ["rsecampaign"]
CMD ["serve", "--host", "0.0.0.0"]
