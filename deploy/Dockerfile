FROM python:3.13-slim
RUN pip install --no-cache-dir uv
WORKDIR /source
COPY . .
RUN UV_PROJECT_ENVIRONMENT=/opt/paperkin uv sync --frozen --no-dev --no-editable --no-cache \
    && useradd --create-home paperkin \
    && install --directory --owner paperkin --mode 700 /data
ENV PATH=/opt/paperkin/bin:$PATH PAPERKIN_DATA_DIR=/data HF_HOME=/data/huggingface
USER paperkin
WORKDIR /data
EXPOSE 8000
ENTRYPOINT ["paperkin"]
CMD ["serve", "--host", "0.0.0.0"]
