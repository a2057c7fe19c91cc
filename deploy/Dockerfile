# From the project's root: docker build -f deploy/Dockerfile -t quantum-by-mail .
FROM python:3.11-slim AS build
RUN pip install --no-cache-dir uv
WORKDIR /source
COPY pyproject.toml uv.lock README.md ./
# The web page serves the manual, through a link in games/web.
COPY docs docs
COPY games games
COPY quantum_site quantum_site
COPY rules rules
RUN UV_PROJECT_ENVIRONMENT=/opt/quantum uv sync --locked --no-dev --no-editable --compile-bytecode

FROM python:3.11-slim
RUN useradd --system quantum && install -d -o quantum -m 700 /data
COPY --from=build /opt/quantum /opt/quantum
ENV PATH=/opt/quantum/bin:$PATH QUANTUM_DATA_DIR=/data
USER quantum
WORKDIR /data
VOLUME /data
EXPOSE 8000 2525
ENTRYPOINT ["quantum"]
CMD ["serve", "--host", "0.0.0.0"]
