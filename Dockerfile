FROM node:24-bookworm-slim AS build
# For SQLite's module, where no ready-made one can be downloaded.
RUN apt-get update && apt-get install -y --no-install-recommends g++ make python3
WORKDIR /source
COPY package.json package-lock.json ./
RUN npm ci --ignore-scripts && npm rebuild better-sqlite3
COPY . .
# The image holds the files of the package, with the libraries of the lock file.
RUN mkdir /app \
  && npm pack --pack-destination /app \
  && tar -xzf /app/secondlook-*.tgz -C /app \
  && npm prune --omit=dev --ignore-scripts \
  && rm -r node_modules/onnxruntime-node/bin/*/darwin node_modules/onnxruntime-node/bin/*/win32 \
  && mv node_modules /app/package/

FROM node:24-bookworm-slim
COPY --from=build /app/package /opt/secondlook
# doctor downloads the sentence encoder into this cache, since workers have no way out and a read-only root.
ENV XDG_CACHE_HOME=/opt/cache
RUN chmod +x /opt/secondlook/dist/cli/main.js \
  && ln -s /opt/secondlook/dist/cli/main.js /usr/local/bin/secondlook \
  && secondlook doctor \
  && install -d -o node -g node -m 700 /data
USER node
# The workspace is /data/screening.
WORKDIR /data
VOLUME /data
EXPOSE 4730
ENTRYPOINT ["secondlook"]
CMD ["--help"]
