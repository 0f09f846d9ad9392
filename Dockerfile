FROM python:3.11-slim AS build
WORKDIR /source
COPY . .
RUN python -m venv /opt/kostky \
    && /opt/kostky/bin/pip install --no-cache-dir -c constraints.txt ".[postgres]" \
    && install -m 755 deploy/back-off /opt/kostky/bin/

FROM python:3.11-slim
RUN useradd --uid 10001 --home-dir /data --no-create-home kostky \
    && install -d -o kostky -m 700 /data
COPY --from=build /opt/kostky /opt/kostky
ENV PATH=/opt/kostky/bin:$PATH PYTHONUNBUFFERED=1
USER 10001
WORKDIR /data
VOLUME /data
CMD ["back-off", "kostky", "run"]
